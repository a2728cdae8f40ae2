/** What the player is told about voice. */

import { gettext } from "../../i18n.js";

/** Why this tab is not in the call. */
export const REASONS = {
  insecure: gettext("Voice chat needs an https address, and this page is on plain http. You can still play."),
  unsupported: gettext(
    "This browser cannot do voice chat. To take your seat to another browser, choose “Continue on another device” in the menu and open that link there.",
  ),
  no_relay: gettext("This site has no relay for voice, so a call may work only between people on the same network."),
  denied: gettext("The microphone is blocked. Allow it for this site in your browser's settings, then try again."),
  no_microphone: gettext("No microphone was found. Connect one, then try again."),
  busy: gettext("The microphone would not start. Another app may be using it."),
  lost: gettext("The microphone was disconnected, so you have left voice chat."),
  moved: gettext("Voice chat has moved to your other tab or device."),
  interrupted: gettext("You were in voice chat before this page loaded."),
};

/** @typedef {keyof REASONS} Reason */

export const NEWS = {
  waiting: gettext("You are in voice chat. Nobody else has joined yet."),
  connecting: gettext("Connecting voice chat…"),
  connected: gettext("Voice chat is connected."),
  no_route: gettext("Voice found no route, even through this site's relay, and is still trying. You can still play."),
  needsRelay: gettext("Voice found no route between your networks. It needs a relay, and this site has none."),
  blocked: gettext("Your browser wants a tap before it plays voice."),
  invited: gettext("%(name)s is in voice chat."),
  theyLeft: gettext("%(name)s has left voice chat."),
  youLeft: gettext("You have left voice chat."),
};

export const MARKS = {
  microphone: gettext("In voice chat"),
  muted: gettext("Muted"),
  speaking: gettext("Speaking"),
  connecting: gettext("Voice not connected yet"),
};
