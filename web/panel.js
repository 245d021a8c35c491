// The panel that covers the game: while it loads, at its end, or with a message.
import { kinds, send } from "./input.js";
import { element } from "./screen.js";

export const progress = /** @type {HTMLProgressElement} */ (document.querySelector("progress"));

/**
 * Covers the game with a message.
 * @param {string} message
 * @param {{busy?: boolean, links?: HTMLElement[]}} [more]
 */
export function say(message, { busy = false, links = [] } = {}) {
  element("message").textContent = message;
  element("downloads").replaceChildren(...links);
  element("panel").hidden = false;
  progress.hidden = !busy;
  element("again").hidden = busy;
  // A player who is still pressing Space or Enter must not lose a message by it.
  element(message ? "panel" : "again").focus({ preventScroll: true });
}

/**
 * Pauses the run under a message.
 * @type {typeof say}
 */
export function interrupt(message, more) {
  send(kinds.focusLost);
  say(message, more);
}
