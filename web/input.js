// Keys, the pointer and pads, as a queue of events for the program.
import { element, size, stage } from "./screen.js";

/** As src/display/web/browser.cpp numbers them. */
export const kinds = {
  key: 0, pointer: 1, stick: 2, padRemoved: 3, focusLost: 4, exposed: 5, quit: 6,
  rightStick: 7, triggers: 8, wheel: 9, typed: 10, padAdded: 11, filesChanged: 12,
};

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
export const hasEvents = () => events.length > 0;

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

/**
 * Out of sight, it has the focus while a game takes text. That is what brings up an input method or
 * a phone's keyboard. It holds one space between keys, so that Backspace has something to delete.
 */
export const field = /** @type {HTMLTextAreaElement} */ (element("text"));

/** @param {Event} event */
function takeText(event) {
  if (/** @type {InputEvent} */ (event).isComposing) return;
  const { value } = field;
  const text = value.startsWith(" ") ? value.slice(1) : value || "\b";
  for (const character of text) send(kinds.typed, character.codePointAt(0));
  field.value = " ";
}

for (const name of ["input", "compositionend"]) field.addEventListener(name, takeText);
// A phone shows its keyboard only in answer to a touch.
stage.onclick = () => field.hidden || (field.blur(), field.focus({ preventScroll: true }));

addEventListener("keydown", (event) => {
  const steers = /^(Escape|Pause|Tab|Home|End|Page.*|Arrow.*|F\d+)$/.test(event.key);
  if (!field.hidden && !element("menu").contains(document.activeElement) && (event.isComposing || !steers)) {
    return field.focus({ preventScroll: true }); // a click beside the picture may have taken it
  }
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

stage.addEventListener("wheel", (event) => {
  if (event.ctrlKey) return; // it zooms the page
  if (document.body.classList.contains("playing")) event.preventDefault();
  const notch = [100, 3, 1][event.deltaMode]; // in pixels, lines or pages
  send(kinds.wheel, event.deltaX / notch, event.deltaY / notch);
}, { passive: false });

// Browsers have no lock that a save could wait for, so the program checks on its own afterwards.
addEventListener("storage", (event) => event.newValue && event.key?.endsWith(".json") && send(kinds.filesChanged));

/** By player. @type {({index: number, held: boolean[], pairs: number[][]} | undefined)[]} */
const players = [undefined, undefined, undefined, undefined];

/** @returns {(Gamepad | null)[]} */
function allPads() {
  try {
    return navigator.getGamepads();
  } catch {
    return []; // A frame or a plain http address may be given no pads.
  }
}

// Asking for pads is slow, so it stops while there are none.
let mayHavePads = true;
addEventListener("gamepadconnected", () => (mayHavePads = true));

/** A pad's buttons have no events; call this before each frame. */
export function pollPads() {
  if (!mayHavePads) return;
  const pads = allPads();
  mayHavePads = pads.some((pad) => pad?.connected);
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
    if (!players[place]) send(kinds.padAdded, 0, 0, place);
    const player = (players[place] ??= { index: pad.index, held: [], pairs: [] });
    padButtons.forEach((step, button) => {
      const down = pad.buttons[button]?.pressed ?? false;
      if (down !== (player.held[button] ?? false)) send(kinds.key, keys.pad + step, Number(down), place);
      player.held[button] = down;
    });
    // In an unknown layout the third axis may be a throttle, which would aim for ever.
    const rightStick = pad.mapping === "standard" ? pad.axes.slice(2) : [];
    const pairs = [pad.axes, rightStick, [pad.buttons[6]?.value, pad.buttons[7]?.value]];
    [kinds.stick, kinds.rightStick, kinds.triggers].forEach((kind, index) => {
      const [x = 0, y = 0] = pairs[index];
      const [oldX = 0, oldY = 0] = player.pairs[index] ?? [];
      if (x !== oldX || y !== oldY) send(kind, x, y, place);
      player.pairs[index] = [x, y];
    });
  }
}

/** @param {import("./program.js").Program} program */
export function connectInput(program) {
  events.length = 0;
  players.fill(undefined);
  field.hidden = true;
  Object.assign(program.calls, {
    /** @param {boolean} on */
    set_typing(on) {
      field.hidden = !on;
      field.value = " ";
      if (on) field.focus({ preventScroll: true });
      else field.blur();
    },

    /** @type {(place: number, strength: number, seconds: number) => void} */
    rumble(place, strength, seconds) {
      const effect = { duration: seconds * 1000, strongMagnitude: strength, weakMagnitude: strength };
      allPads()[players[place]?.index ?? -1]?.vibrationActuator?.playEffect("dual-rumble", effect).catch(() => {});
    },

    /** @param {number} to */
    next_event(to) {
      const event = events.shift();
      if (event) program.floats(to, 4).set(event);
      return Boolean(event);
    },
  });
}
