/** Getting the microphone, and knowing whether to get it again after a reload. */

/** @typedef {"insecure" | "unsupported" | "denied" | "no_microphone" | "busy"} Obstacle */

/** A reload that takes longer than this is someone coming back later, who would not expect to be heard. */
const RELOAD_MS = 30_000;

/** What can be told without asking the player. @returns {Obstacle | null} */
export function knownObstacle() {
  if (!isSecureContext) return "insecure";
  return !navigator.mediaDevices?.getUserMedia || typeof RTCPeerConnection === "undefined" ? "unsupported" : null;
}

/** @returns {Promise<MediaStream | Obstacle>} */
export async function openMicrophone() {
  const obstacle = knownObstacle();
  if (obstacle) return obstacle;
  try {
    const audio = { echoCancellation: true, noiseSuppression: true, autoGainControl: true };
    return await navigator.mediaDevices.getUserMedia({ audio });
  } catch (error) {
    const name = error instanceof Error ? error.name : "";
    if (name === "NotAllowedError" || name === "SecurityError") return "denied";
    if (name === "NotSupportedError") return "unsupported";
    return name === "NotFoundError" || name === "OverconstrainedError" ? "no_microphone" : "busy";
  }
}

const keyFor = (/** @type {string} */ code) => `spizzichino.voice.${code}`;

/** Tells this browser's other tabs, so that moving the call keeps the mute. @param {string} code @param {boolean} muted */
export function shareMute(code, muted) {
  try {
    if (muted) localStorage.setItem(keyFor(code), "muted");
    else localStorage.removeItem(keyFor(code));
  } catch {
    // Storage is blocked, so each tab keeps its own mute.
  }
}

/** @param {string} code */
export function isMutedInAnyTab(code) {
  try {
    return localStorage.getItem(keyFor(code)) !== null;
  } catch {
    return false;
  }
}

/** Notes that this tab was in the call when its page went away. @param {string} code @param {boolean} muted */
export function rememberCall(code, muted) {
  try {
    sessionStorage.setItem(keyFor(code), JSON.stringify({ muted, at: Date.now() }));
  } catch {
    // Storage is blocked, so the player joins again by a tap.
  }
}

/**
 * The call that this tab was in, once. It may be resumed unasked only just after a reload, and only if the browser
 * will not have to ask for the microphone.
 * @param {string} code @returns {Promise<{muted: boolean, mayResume: boolean} | null>}
 */
export async function recallCall(code) {
  try {
    const noted = JSON.parse(sessionStorage.getItem(keyFor(code)) ?? "null");
    sessionStorage.removeItem(keyFor(code));
    if (!noted) return null;
    const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
    const permission = await navigator.permissions?.query({ name: "microphone" }).catch(() => null);
    const isReload = arrival?.type === "reload" && Date.now() - noted.at < RELOAD_MS;
    return { muted: noted.muted === true, mayResume: isReload && permission?.state === "granted" };
  } catch {
    return null;
  }
}
