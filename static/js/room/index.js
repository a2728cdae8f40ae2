/** What a room adds to the table: the lobby, phrases, the ways back into a seat, and voice. */

import { rememberRoom } from "../pages/last_room.js";
import { mountLinks } from "./links.js";
import { mountLobby } from "./lobby.js";
import { mountPhrases } from "./phrases.js";
import { mountSeats } from "./seats.js";

/** @import {TableApi} from "../table/types.js" */

function loadStyles() {
  const href = new URL("../../css/room.css", import.meta.url).href;
  const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href });
  document.head.append(link);
  return new Promise((resolve) => {
    link.onload = link.onerror = resolve;
  });
}

/** @param {TableApi} api */
export async function mount(api) {
  const voice = api.snapshot().setup.voice ? import("./voice/index.js") : null;
  api.onSnapshot(rememberRoom);
  await loadStyles();
  mountLobby(api);
  mountPhrases(api);
  mountSeats(api);
  mountLinks(api);
  (await voice)?.mountVoice(api);
}
