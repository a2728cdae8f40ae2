import { gettext } from "../i18n.js";
import briscola from "./briscola.js";

/** @type {typeof briscola} */
export default {
  ...briscola,
  title: "Briscola a coppie",
  seats: 4,
  notes: [
    ...briscola.notes,
    {
      id: "partner",
      text: ({ view }) =>
        Boolean(view?.partner?.length) && gettext("The stock is gone, so you and your partner see each other’s cards."),
    },
  ],
};
