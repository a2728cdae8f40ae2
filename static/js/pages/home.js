import { offerRooms } from "./rooms.js";
import "./sheets.js";

offerRooms(/** @type {Element} */ (document.querySelector(".unfinished")));
