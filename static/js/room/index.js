/** What a room adds to the table: the lobby, phrases, the ways back into a seat, and voice. */

import { loaded, loadStyles } from "../loading.js";
import { forgetRoom, rememberRoom } from "../pages/rooms.js";
import { mountAbsence } from "./absence.js";
import { mountClock } from "./clock.js";
import { mountEvening } from "./evening.js";
import { mountKnocks } from "./knocks.js";
import { mountLinks } from "./links.js";
import { mountLobby } from "./lobby.js";
import { mountMeanwhile } from "./meanwhile.js";
import { mountPhrases } from "./phrases.js";
import { mountProposals } from "./proposals.js";
import { mountRematch } from "./rematch.js";
import { mountWatching } from "./watching.js";

/** @import {TableApi} from "../table/types.js" */

/** @param {TableApi} api */
export async function mount(api) {
  const voice = api.snapshot().setup.voice ? loaded(import("./voice/index.js")) : null;
  api.onSnapshot(({ phase }) => (["over", "closed"].includes(phase) ? forgetRoom : rememberRoom)(location.pathname));
  await Promise.all(["room", "room-lobby", "room-notices"].map(loadStyles));
  mountLobby(api);
  mountPhrases(api);
  mountAbsence(api);
  mountMeanwhile(api);
  if (api.config.amongStrangers) mountClock(api);
  else if (api.config.eveningUrl) mountEvening(api);
  else mountKnocks(api);
  mountWatching(api);
  mountProposals(api);
  if (!api.config.eveningUrl) mountRematch(api);
  mountLinks(api);
  (await voice)?.mountVoice(api);
}
