// Loads the game, starts it, and says what became of it.
import { buildQuery, Code } from "./code.js";
import { download, downloadLink, Files, home } from "./files.js";
import { connectFullScreen } from "./full_screen.js";
import { connectInput, hasEvents, keys, kinds, pollPads, send, tap } from "./input.js";
import { interrupt, progress, say } from "./panel.js";
import { Program } from "./program.js";
import { connectScreen, element } from "./screen.js";
import { connectSound, feedSound } from "./sound.js";
import { connectTouch } from "./touch.js";

const { body } = document;
const menu = /** @type {HTMLDetailsElement} */ (element("menu"));

let files = new Files();
/** @type {Program | undefined} */
let running;

/** @returns {Promise<import("./program.js").Game>} */
async function load() {
  const script = `./game.js${buildQuery}`;
  progress.max = Number(body.dataset.size);
  const [{ default: make }, code] = await Promise.all([import(script), Code.load((bytes) => (progress.value += bytes))]);
  return { make, code, name: body.dataset.name ?? "" };
}

const game = load();

/** @param {unknown} error */
function fail(error) {
  console.error(error);
  const old = error instanceof WebAssembly.CompileError ? "\nThis browser may be too old." : "";
  say(`The game could not be started: ${/** @type {Error} */ (error).message}${old}`);
  body.dataset.status = "1";
}

/** @param {Program} program */
function ended(program) {
  running = undefined;
  // An exception ends the program in good order. It then names a file that only the page can reach,
  // and the cause once more.
  const report = program.messages.findIndex((line) => line.startsWith("to report it, send"));
  const messages = program.messages.slice(0, report < 0 ? undefined : report);
  const crashed = program.crashed || report >= 0;
  if (crashed) files.keepUnfinished();
  const links = [...files.outputs].map((path) => {
    const link = downloadLink(path, files.read(path) ?? new Uint8Array());
    link.dataset.path = path;
    return link;
  });
  if (crashed && files.replay) {
    links.push(downloadLink(files.replay.name, files.replay.bytes));
    messages.push("To report it, save this replay and send it to the game's maker.");
  }
  say(program.status ? messages.join("\n") : "", { links });
  body.dataset.status = String(program.status);
}

/** Ends the program as closing its window would. */
function quit() {
  const program = running;
  if (!program) return;
  send(kinds.quit);
  program.frame(performance.now(), true);
  ended(program);
}

/**
 * @param {string[]} words
 * @param {Map<string, import("./files.js").Bytes>} given
 * @returns {Promise<void>}
 */
async function start(words, given = new Map()) {
  if (words.some((word) => word.includes(home))) throw new Error("a link cannot name saved files");
  const loaded = await game;
  if (words.length > 0) await loaded.code.fetchRest();
  quit();
  delete body.dataset.status;
  const program = (running = new Program());
  files = new Files();
  files.memory = new Map(given);
  files.connect(program);
  connectInput(program);
  connectTouch(program);
  connectSound(program);
  connectFullScreen(program);
  connectScreen(program, () => send(kinds.exposed));
  Object.assign(program.calls, {
    /** @type {(title: number) => void} */
    set_title: (title) => void (document.title = program.text(title)),
    /** @type {(playing: boolean) => void} */
    set_playing: (playing) => void body.classList.toggle("playing", Boolean(playing)),
  });
  say("Starting…", { busy: true });
  await program.start(loaded, words);
  // As when a game's `main` makes up a command line of its own.
  if (program.lacksRest) {
    running = undefined;
    await loaded.code.fetchRest();
    return start(words, given);
  }

  /** @param {number} time */
  const frame = (time) => {
    if (running !== program) return;
    pollPads();
    program.frame(time, hasEvents(), feedSound);
    if (program.status === undefined) requestAnimationFrame(frame);
    else ended(program);
  };
  if (program.status !== undefined) return ended(program);
  element("panel").hidden = true;
  requestAnimationFrame(frame);
}

/** The command line is `?args=`, and the files that it reads come from the page's own site. */
async function startFromLink() {
  const line = new URLSearchParams(location.search).get("args") ?? "";
  const words = (line.match(/("[^"]*"|\S)+/g) ?? []).map((word) => word.replaceAll('"', ""));
  const given = new Map();
  const parts = words.flatMap((word) => word.split(/^(--[^=]*)=/).filter(Boolean));
  for (const [index, path] of parts.entries()) {
    const written = /^--(record|screenshot|gif|wav)$/.test(parts[index - 1]);
    if (written || !/^[^-].*\.[a-z]\w*$/i.test(path)) continue;
    const address = new URL(path.split("/").map(encodeURIComponent).join("/"), location.href);
    if (address.origin !== location.origin) continue;
    const response = await fetch(address);
    if (response.ok) given.set(path.replace(/^(\.\/)+/, ""), new Uint8Array(await response.arrayBuffer()));
  }
  await start(words, given);
}

/**
 * Runs a second copy of the program with no display, and gives the last line that it prints.
 * @type {(own: Files, ...words: string[]) => Promise<string>}
 */
async function runUnseen(own, ...words) {
  let printed = "";
  const program = new Program();
  program.print = (line) => (printed = line);
  own.connect(program);
  await program.start(await game, [...words, "--display", "none"]);
  if (program.status) throw new Error(program.messages.filter((line) => !line.startsWith("Try '")).join("\n"));
  return printed;
}

/** Plays the replay twice with no display: to learn its length, and to draw its end. */
async function saveGif() {
  const { replay } = files;
  if (!replay) return;
  const own = new Files();
  own.memory.set("run.replay", replay.bytes.slice());
  const play = (/** @type {string[]} */ ...words) => runUnseen(own, "--replay", "run.replay", ...words);

  interrupt("Making the GIF…", { busy: true });
  progress.removeAttribute("value");
  await new Promise((painted) => setTimeout(painted, 100));
  try {
    const ticks = Number(/"ticks":(\d+)/.exec(await play("--json"))?.[1]);
    await play("--gif", "run.gif", "--gif-from", String(Math.max(ticks - 600, 0)));
    download(replay.name.replace(/replay$/, "gif"), own.read("run.gif") ?? new Uint8Array());
    element("panel").hidden = true;
  } catch (error) {
    say(`No GIF was made: ${/** @type {Error} */ (error).message}`);
  }
}

/**
 * It is tried out of sight first, so that a wrong file does not end the run in hand.
 * @param {File} file
 */
async function playFile(file) {
  const name = file.name.replace(/^-+/, "");
  const words = /\.(replay|part)$/.test(name) ? ["--replay", name] : [name];
  const own = new Files();
  try {
    if (file.size > 64 << 20) throw new Error("It is larger than the limit of 64 MiB.");
    if (name.includes(home)) throw new Error("Its name is that of a saved file.");
    own.memory.set(name, new Uint8Array(await file.arrayBuffer()));
    await runUnseen(own, ...words, "--ticks", "1");
  } catch (error) {
    return interrupt(`${file.name} cannot be played.\n${/** @type {Error} */ (error).message}`);
  }
  await start(words, own.memory);
}

/**
 * Does what needs the rest of the program. If that does not come, play can go on without.
 * @param {() => void | Promise<void>} work
 */
async function withRest(work) {
  const { code } = await game;
  await code.fetchRest().then(work, (error) => interrupt(error.message));
}

element("screenshot").onclick = () => tap(keys.f12);
element("replay").onclick = () => files.replay && download(files.replay.name, files.replay.bytes);
element("gif").onclick = () => withRest(saveGif);
element("again").onclick = () => {
  if (running) element("panel").hidden = true;
  // A link that plays by itself, or is wrong, would only end again.
  else location.assign(location.pathname);
};

menu.onclick = (event) => {
  game.then(({ code }) => code.fetchRest()).catch(() => {});
  element("replay").hidden = element("gif").hidden = !files.replay;
  const target = /** @type {HTMLElement} */ (event.target);
  if (target.matches("summary") && !menu.open && !event.detail) return; // opened by a key
  if (!target.matches("summary")) menu.open = false;
  target.blur(); // so that the keys are the game's again
};

addEventListener("pointerdown", (event) => {
  if (menu.contains(/** @type {Node} */ (event.target))) return;
  menu.open = false;
  focus(); // a frame gets no keys until it has this
});

addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  event.preventDefault();
  const file = event.dataTransfer?.files[0];
  if (file) withRest(() => playFile(file)).catch(fail);
});

// A page that is kept for the Back button has only paused.
addEventListener("pagehide", (event) => (event.persisted ? files.keepUnfinished() : quit()));

game.then(startFromLink).catch(fail);
