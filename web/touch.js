// The sticks and buttons on the screen, which act as the first player's pad.
import { bound, field, keys, kinds, labels, send } from "./input.js";
import { element } from "./screen.js";

/** The name of the button that stands for each key. @type {Map<number, string>} */
const buttonNames = new Map();
/** By name, with the key that each presses. @type {Map<string, {key: number}>} */
const buttons = new Map();

/** Shrinks the buttons until all are in their area. They are centred, so one side tells. */
function fitButtons() {
  const area = element("buttons");
  for (let fontSize = 16; fontSize > 4; --fontSize) {
    area.style.fontSize = `${fontSize}px`;
    const bottom = area.getBoundingClientRect().bottom;
    if ([...area.children].every((button) => button.getBoundingClientRect().bottom < bottom + 1)) return;
  }
}

addEventListener("resize", fitButtons);

/** @param {boolean} on */
function useTouch(on) {
  if (document.body.classList.contains("touch") === on) return;
  document.body.classList.toggle("touch", on);
  fitButtons();
  send(kinds.exposed);
}

useTouch(matchMedia("(pointer: coarse)").matches);
// The layout changes only once the finger is up, so that the first tap lands where it was aimed.
addEventListener("pointerup", (event) => event.pointerType === "touch" && useTouch(true));
addEventListener("keydown", (event) => event.code && event.target !== field && useTouch(false));

/**
 * Calls `change` with each move of the finger that is down on `target`, and with nothing as it lifts.
 * @param {HTMLElement} target
 * @param {(event?: PointerEvent) => void} change
 */
function follow(target, change) {
  /** @type {number | undefined} */
  let finger;
  target.oncontextmenu = (event) => event.preventDefault();
  target.onpointerdown = (event) => {
    if (finger !== undefined) return;
    target.setPointerCapture((finger = event.pointerId));
    change(event);
  };
  target.onpointermove = (event) => event.pointerId === finger && change(event);
  target.onpointerup = target.onpointercancel = (event) => {
    if (event.pointerId !== finger) return;
    finger = undefined;
    change();
  };
}

/** @type {(target: HTMLElement, button: {key: number}) => void} */
function holdsKey(target, button) {
  target.tabIndex = -1;
  follow(target, (event) => {
    if (event?.type === "pointermove") return;
    send(kinds.key, button.key, Number(target.classList.toggle("held", Boolean(event))));
  });
}

holdsKey(element("back"), { key: keys.escape });
holdsKey(element("pause"), { key: keys.pause });

/** @type {(area: HTMLElement, kind: number) => void} */
function tilts(area, kind) {
  const [ring, knob] = area.querySelectorAll("div");
  follow(area, (event) => {
    const reach = 44;
    const box = ring.getBoundingClientRect();
    const x = event ? (event.clientX - box.x - box.width / 2) / reach : 0;
    const y = event ? (event.clientY - box.y - box.height / 2) / reach : 0;
    const scale = 1 / Math.max(Math.hypot(x, y), 1);
    knob.style.translate = `${x * scale * reach}px ${y * scale * reach}px`;
    send(kind, x * scale, y * scale);
  });
}

tilts(element("stick"), kinds.stick);
tilts(element("aim"), kinds.rightStick);

/** @param {import("./program.js").Program} program */
export function connectTouch(program) {
  Object.assign(program.calls, {
    uses_touch: () => document.body.classList.contains("touch"),

    /** @param {boolean} aims */
    clear_controls(aims) {
      document.body.classList.toggle("aims", Boolean(aims));
      // A button that goes while it is held would never hear the finger lift.
      for (const [index, { key }] of [...buttons.values()].entries()) {
        if (element("buttons").children[index].classList.contains("held")) send(kinds.key, key, 0);
      }
      for (const all of [bound, buttonNames, buttons]) all.clear();
      element("buttons").replaceChildren();
      queueMicrotask(fitButtons); // once the keys are bound
    },

    /** @type {(key: number, action: number, surelyUsed: boolean) => void} */
    bind_key(key, action, surelyUsed) {
      bound.add(key);
      const name = program.text(action).replaceAll("_", " ").replace(/^./, (first) => first.toUpperCase());
      if (!name) return;
      buttonNames.set(key, name);
      const button = buttons.get(name) ?? { key };
      // A pad's button is better, as a letter would be typed into the initials.
      if (button.key < keys.pad && key >= keys.pad) button.key = key;
      if (buttons.has(name)) return;
      buttons.set(name, button);
      const target = element("buttons").appendChild(document.createElement("button"));
      target.textContent = name;
      target.classList.toggle("spare", !surelyUsed);
      holdsKey(target, button);
    },

    /** @param {number} key */
    key_label(key) {
      const name = document.body.classList.contains("touch") ? buttonNames.get(key) : undefined;
      return program.answer(name ?? labels.get(key) ?? "");
    },
  });
}
