// On any other page: says that you are still waiting, and calls you when a table is ready.

import { gettext } from "../i18n.js";
import { sound } from "../table/sound.js";
import { forgetPlace, holdPlace, inWords, TABLE_URL } from "./place.js";

const banner = Object.assign(document.createElement("p"), { className: "queue-banner paper" });
const words = Object.assign(document.createElement("span"), { role: "status" });
const link = Object.assign(document.createElement("a"), { className: "button" });
banner.append(words, link);

holdPlace((standing) => {
  if (!standing) return banner.remove();
  const { is_called: isCalled, offers_computers: hasOffer } = standing;
  if (!banner.isConnected) (document.getElementById("notice") ?? document.querySelector("main"))?.prepend(banner);
  words.textContent = inWords(standing);
  link.href = isCalled ? TABLE_URL : "/queue/";
  link.textContent = isCalled ? gettext("Go to the table") : hasOffer ? gettext("Start sooner") : gettext("Details");
  link.classList.toggle("primary", isCalled);
  // After the click has been followed, since forgetting removes the link.
  link.onclick = isCalled ? () => void addEventListener("pagehide", forgetPlace) : null;
  if (!isCalled) return;
  sound("turn");
  document.title = `● ${inWords(standing)}`;
});
