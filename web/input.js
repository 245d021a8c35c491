// Keys, the pointer and pads, as a queue of events for the program.
import { element, size, stage } from "./screen.js";

/** As src/display/web/browser.cpp numbers them. */
export const kinds = { key: 0, pointer: 1, stick: 2, padRemoved: 3, focusLost: 4, exposed: 5, quit: 6 };

/** Some of include/tama/key.hpp. */
export const keys = { escape: 41, f1: 58, f11: 68, f12: 69, pause: 72, control: 224, alt: 226, mouse: 256, pad: 272 };

/**
 * The endings are words, or else letters.
 * @type {(stem: string, endings: string) => string[]}
 */
const series = (stem, endings) => endings.split(endings.includes(" ") ? " " : "").map((ending) => stem + ending);

/** The browser's names for the keys, in the order of their USB codes. */
const codes = [
  "", "", "", "", ...series("Key", "ABCDEFGHIJKLMNOPQRSTUVWXYZ"), ...series("Digit", "1234567890"),
  ...series("", "Enter Escape Backspace Tab Space Minus Equal BracketLeft BracketRight Backslash -"),
  ...series("", "Semicolon Quote Backquote Comma Period Slash CapsLock"),
  ...series("F", "1 2 3 4 5 6 7 8 9 10 11 12"),
  ...series("", "PrintScreen ScrollLock Pause Insert Home PageUp Delete End PageDown"),
  ...series("Arrow", "Right Left Down Up"), "NumLock",
  ...series("Numpad", "Divide Multiply Subtract Add Enter 1 2 3 4 5 6 7 8 9 0 Decimal"),
  "IntlBackslash", "ContextMenu",
];
["Left", "Right"].flatMap((side) => ["Control", "Shift", "Alt", "Meta"].map((name) => name + side))
  .forEach((code, index) => (codes[keys.control + index] = code));

/** The buttons of a standard pad, as steps from `keys.pad`. */
const padButtons = [0, 1, 2, 3, 9, 10, 15, 16, 4, 6, 7, 8, 11, 12, 13, 14, 5];

/** @type {number[][]} */
const events = [];
/** The keys that the game in hand uses. @type {Set<number>} */
export const bound = new Set();
/** What the player's layout prints on each key. @type {Map<number, string>} */
export const labels = new Map();

/** @type {(kind: number, x?: number, y?: number, pad?: number) => void} */
export const send = (kind, x = 0, y = 0, pad = 0) => void events.push([kind, pad, x, y]);

/** @param {number} key */
export function tap(key) {
  for (const down of [1, 0]) send(kinds.key, key, down);
}

/** @type {(code: string, printed: string) => void} */
function learnLabel(code, printed) {
  // Keyboards for other scripts carry the US letters too, and the built-in font has those.
  const [key, label] = [codes.indexOf(code), printed.replace(/[a-z]/, (small) => small.toUpperCase())];
  if (!/^[!-~¡-ÿ]$/.test(printed) || code.startsWith("Numpad") || labels.get(key) === label) return;
  labels.set(key, label);
  send(kinds.exposed);
}

// Where the browser will not tell, each key is learnt as it is pressed.
/** @type {{getLayoutMap(): Promise<Map<string, string>>} | undefined} */
const keyboard = Reflect.get(navigator, "keyboard");
keyboard?.getLayoutMap().then((layout) => layout.forEach((printed, code) => learnLabel(code, printed)), () => {});

/** @type {(event: KeyboardEvent, key: number) => boolean} */
function belongsToBrowser(event, key) {
  /** @type {(modifier: number) => boolean} */
  const plays = (modifier) => bound.has(key) && (bound.has(modifier) || bound.has(modifier + 4));
  return key <= 0 || !element("panel").hidden || element("menu").contains(document.activeElement) ||
    event.metaKey || (event.ctrlKey && !plays(keys.control)) || (event.altKey && !plays(keys.alt)) ||
    (!bound.has(key) && ((key >= keys.f1 && key <= keys.f12) || (event.code === "Tab" && event.shiftKey)));
}

addEventListener("keydown", (event) => {
  const key = codes.indexOf(event.code);
  const modifier = key >= keys.control;
  if (belongsToBrowser(event, key) && !modifier) return;
  if (!modifier || bound.has(key)) event.preventDefault();
  if (!event.shiftKey) learnLabel(event.code, event.key);
  if (!event.repeat) send(kinds.key, key, 1);
});

addEventListener("keyup", (event) => {
  if (codes.indexOf(event.code) > 0) send(kinds.key, codes.indexOf(event.code), 0);
});

addEventListener("blur", () => send(kinds.focusLost));
document.addEventListener("visibilitychange", () => send(document.hidden ? kinds.focusLost : kinds.exposed));

/** The pointer that has the stage while it is down, and the buttons that it holds. */
let [pointer, pointerButtons] = [0, 0];

/** @param {PointerEvent} event */
function point(event) {
  if (pointerButtons && event.pointerId !== pointer) return;
  pointer = event.pointerId;
  if (event.type === "pointerdown") stage.setPointerCapture(pointer);
  const box = stage.getBoundingClientRect();
  if (event.type !== "pointercancel") {
    send(kinds.pointer, (event.clientX - box.x) * size.width / box.width,
      (event.clientY - box.y) * size.height / box.height);
  }
  // A second button comes as a move.
  for (const index of [0, 1, 2]) {
    if ((event.buttons ^ pointerButtons) >> index & 1) send(kinds.key, keys.mouse + index, event.buttons >> index & 1);
  }
  pointerButtons = event.buttons;
}

stage.onpointerdown = stage.onpointermove = stage.onpointerup = stage.onpointercancel = point;
stage.oncontextmenu = (event) => event.preventDefault();

/** By player. @type {({index: number, held: boolean[], x: number, y: number} | undefined)[]} */
const players = [undefined, undefined, undefined, undefined];

/** Pads have no events; call this before each frame. */
export function pollPads() {
  /** @type {(Gamepad | null)[]} */
  let pads = [];
  try {
    pads = navigator.getGamepads();
  } catch {
    // A frame or a plain http address may be given no pads.
  }
  players.forEach((player, place) => {
    if (!player || pads[player.index]?.connected) return;
    players[place] = undefined;
    send(kinds.padRemoved, 0, 0, place);
  });
  for (const pad of pads) {
    if (!pad?.connected) continue;
    let place = players.findIndex((player) => player?.index === pad.index);
    if (place < 0) place = players.indexOf(undefined);
    if (place < 0) continue;
    const player = (players[place] ??= { index: pad.index, held: [], x: 0, y: 0 });
    padButtons.forEach((step, button) => {
      const down = pad.buttons[button]?.pressed ?? false;
      if (down !== (player.held[button] ?? false)) send(kinds.key, keys.pad + step, Number(down), place);
      player.held[button] = down;
    });
    const [x = 0, y = 0] = pad.axes;
    if (x !== player.x || y !== player.y) send(kinds.stick, (player.x = x), (player.y = y), place);
  }
}

/** @param {import("./program.js").Program} program */
export function connectInput(program) {
  events.length = 0;
  Object.assign(program.calls, {
    /** @param {number} to */
    next_event(to) {
      const event = events.shift();
      if (event) program.floats(to, 4).set(event);
      return Boolean(event);
    },
  });
}
