import scopa from "./scopa.js";

/** @type {typeof scopa} */
export default { ...scopa, title: "Scopa a coppie", seats: 4 };
