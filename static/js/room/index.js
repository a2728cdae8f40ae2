/** What a room adds to the table: the lobby, phrases, the ways back into a seat, and voice. */

import { loaded, loadStyles } from "../loading.js";
import { forgetRoom, rememberRoom } from "../pages/rooms.js";
import { mountAbsence } from "./absence.js";
import { mountKnocks } from "./knocks.js";
import { mountLinks } from "./links.js";
import { mountLobby } from "./lobby.js";
import { mountPhrases } from "./phrases.js";
import { mountProposals } from "./proposals.js";
import { mountRematch } from "./rematch.js";

/** @import {TableApi} from "../table/types.js" */

/** @param {TableApi} api */
export async function mount(api) {
  const voice = api.snapshot().setup.voice ? loaded(import("./voice/index.js")) : null;
  api.onSnapshot((snapshot) => rememberRoom(snapshot, api.config));
  api.onConnection((state) => state === "gone" && forgetRoom());
  await loadStyles("room");
  mountLobby(api);
  mountPhrases(api);
  mountAbsence(api);
  mountKnocks(api);
  mountProposals(api);
  mountRematch(api);
  mountLinks(api);
  (await voice)?.mountVoice(api);
}
