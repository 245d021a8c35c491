// Keeps the game's setting for full screen and the browser's state alike.
import { keys, kinds, send, tap } from "./input.js";
import { element } from "./screen.js";

let wantsFullScreen = false;

/** @param {boolean} on */
function setFullScreen(on) {
  if (on === Boolean(document.fullscreenElement) || !document.fullscreenEnabled) return;
  // Without a gesture it is refused, and the next one tries again.
  (on ? document.documentElement.requestFullscreen() : document.exitFullscreen()).catch(() => {});
}

element("full").hidden = !document.fullscreenEnabled;
element("full").onclick = () => setFullScreen(!document.fullscreenElement);

for (const gesture of ["keydown", "pointerup"]) {
  addEventListener(gesture, () => wantsFullScreen && setFullScreen(true));
}

// The game's setting follows what the player has told the browser.
document.addEventListener("fullscreenchange", () => {
  if (wantsFullScreen === Boolean(document.fullscreenElement)) return;
  wantsFullScreen = !wantsFullScreen;
  if (!wantsFullScreen) send(kinds.focusLost); // the browser keeps the Esc that would have paused
  tap(keys.f11);
});

/** @param {import("./program.js").Program} program */
export function connectFullScreen(program) {
  wantsFullScreen = false;
  Object.assign(program.calls, {
    /** @type {(on: boolean) => void} */
    set_full_screen: (on) => setFullScreen((wantsFullScreen = Boolean(on))),
  });
}
