import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { after, test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { downloaded, exitStatus, launch, serve } from "./browser.js";
import { Player, until } from "./player.js";

const root = fileURLToPath(new URL("../..", import.meta.url));
const folder = String(process.env.TAMA_PAGE);
const replays = readdirSync(`${root}/tests/replays`).filter((name) => name.endsWith(".replay"));
const site = await serve(folder, new Map(replays.map((name) => [name, path.join(root, "tests/replays", name)])));
const browser = await launch();
after(async () => {
  await browser.close();
  site.close();
});

const breakout = { name: "breakout", field: [800, 600], accent: 0xff9640, side: 0 };
const tennis = { name: "tennis", field: [500, 500], accent: 0xe4f75c, side: 0 };
const danmaku = { name: "danmaku", field: [640, 480], accent: 0xff3d71, side: 1 };
const stones = { name: "stones", field: [800, 480], accent: 0xffa95e, side: 1 };
const squash = { name: "squash", field: [800, 480], accent: 0x4ddb7a };
const rows = { initials: 13, done: 20, again: 17.2, secondScore: 9.4 };
// The title has four buttons, and the pause screen five.
const [titleButton, pauseButton] = [{ play: 0, scores: 1 }, { resume: 0, leave: 4, count: 5 }];

const upright = { viewport: { width: 390, height: 760 }, hasTouch: true, isMobile: true };
const sideways = { ...upright, viewport: { width: 760, height: 360 } };

/**
 * A test with a browser profile of its own, in which no script may fail.
 * @param {string} name
 * @param {(player: Player) => Promise<void>} steps
 * @param {import("playwright-core").BrowserContextOptions} [device]
 */
function play(name, steps, device = { viewport: { width: 800, height: 480 } }) {
  test(name, async () => {
    const context = await browser.newContext(device);
    /** @type {Error[]} */
    const errors = [];
    context.on("weberror", (failure) => errors.push(failure.error()));
    try {
      await steps(new Player(await context.newPage()));
      assert.deepEqual(errors, []);
    } finally {
      await context.close();
    }
  });
}

const squashBox = { play: 0, classic: 1, scores: 2 };

/** @type {(player: Player, box: number) => Promise<import("./player.js").Point>} */
const placeOfBox = (player, box) => player.inField(squash, 100 + 150 * box, 290);

/** @type {(player: Player, box: number) => Promise<void>} */
const seesBoxChosen = (player, box) => player.sees(squash, 13, -300 + 150 * box);

/**
 * Starts a game of classic Squash, which scores and ends by itself in five seconds.
 * @param {Player} player
 */
async function startSquash(player) {
  await player.open(site.address("squash", "--seed", "1"));
  await seesBoxChosen(player, squashBox.play);
  await player.press("ArrowRight", "Enter", "Enter");
}

/**
 * Its own title is deaf for a second.
 * @param {Player} player
 */
async function startDanmaku(player) {
  await player.frames(70);
  await player.tap("Fire");
}

/** @param {Player} player */
const asksForInitials = (player) => player.sees(squash, rows.initials, -108);

/** @param {Player} player */
const offersToPlayAgain = (player) => player.sees(squash, rows.again, -205);

play("every committed replay verifies", async ({ page, results }) => {
  assert(replays.length >= 10);
  for (const name of replays) {
    await page.goto(site.address("replay", name, "--verify"));
    assert.equal(await exitStatus(page), 0, name);
    assert(results.at(-1)?.startsWith(`${name}: ok`), name);
  }
});

play("the menu leads to a game by keys and mouse, and Quit offers to play again", async (player) => {
  const { page } = player;
  await player.open(site.address());
  assert.equal(await page.title(), "tama");
  await player.press("ArrowLeft", "Enter");
  await until(() => page.title(), "Squash");
  const { x, y } = await placeOfBox(player, squashBox.scores);
  await page.mouse.move(x, y);
  await seesBoxChosen(player, squashBox.scores);
  await page.mouse.click(x, y, { button: "right" });
  await until(() => page.title(), "tama");
  await player.press("Escape");
  assert.equal(await exitStatus(page), 0);
  await player.button("Play").click();
  await page.waitForSelector("#panel", { state: "hidden" });
});

/**
 * Opens Squash from the menu, with no command line, on a page whose tries for the rest go to `answer`.
 * @param {Player} player
 * @param {(route: import("playwright-core").Route) => unknown} answer
 */
async function openWithoutRest(player, answer) {
  await player.page.route("**/rest-*", answer);
  await player.page.addInitScript("crypto.getRandomValues = (bytes) => bytes.fill(0).fill(1, 0, 1)"); // seed 1
  await player.open(site.address());
  await player.press("ArrowLeft", "Enter");
  await seesBoxChosen(player, squashBox.play);
}

/** @type {(player: Player, words: RegExp, times?: number) => Promise<void>} */
const isTold = (player, words, times = 1) => until(() => player.messages.filter((line) => words.test(line)).length, times);

play("play, its screens and its messages need only the first file", async (player) => {
  let tries = 0;
  const faulty = 'when = 1979-05-27T07:32:00\nmute = 0b1\nrumble = 1e300\nflashes = [\ninitials = "e\\u0301\\u65e5"\n';
  await player.page.addInitScript((text) => {
    localStorage["browser:/tama/settings.toml"] = text;
    localStorage["browser:/tama/squash/scores.json"] = '{"version": 1.5e3}';
    localStorage["browser:/tama/squash/last.replay.part"] = "left by a crash";
  }, faulty);
  await openWithoutRest(player, (route) => (++tries, route.abort()));
  for (const words of [/dates and times/, /'mute' must be true or false, not 1$/, /not 1e\+300$/, /ignored: .* array/, /damaged/]) {
    await isTold(player, words);
  }
  await player.press("ArrowRight", "Enter", "Enter", "Escape", "ArrowDown", "ArrowDown", "Enter"); // Settings
  await player.press("ArrowUp", "ArrowUp", "Enter", "Enter", "q"); // Controls
  assert.match((await player.stored())["browser:/tama/settings.toml"], /\[keys\.squash\.player1]\n\w+ = \["Q"/);
  await player.press("Escape", "Escape", "Escape");
  await offersToPlayAgain(player);
  assert.match((await player.stored())["browser:/tama/squash/scores.json"], /"initials": "\xc3\xa9\xe6\x97\xa5"/); // é日
  assert.equal(tries, 0);
});

play("what needs the rest says so when that does not come, and the run goes on", async (player) => {
  const { page } = player;
  /** @type {(route: import("playwright-core").Route) => unknown} */
  let answer = (route) => route.abort();
  await openWithoutRest(player, (route) => answer(route));
  await player.press("ArrowRight", "Enter", "Enter");
  await (await player.extra("Save a screenshot")).click();
  await isTold(player, /could not be loaded/);
  await asksForInitials(player);
  await player.press("b", "o", "b", "Enter");
  await offersToPlayAgain(player);

  answer = (route) => route.fulfill({ status: 404 });
  await player.press("ArrowRight", "Enter"); // Watch the replay
  await isTold(player, /updated .* Reload the page/);
  answer = async (route) => route.fulfill({ body: (await (await route.fetch()).body()).subarray(0, 5000) });
  await player.press("Enter");
  await isTold(player, /could not be loaded/, 2);
  for (const ask of [() => player.drop("wall.txt", Buffer.from("2\n")), () => page.locator("#gif").dispatchEvent("click")]) {
    await ask();
    await page.locator("#message").filter({ hasText: /could not be loaded/ }).waitFor();
    await player.button("Play").click();
  }
  assert.equal(await player.initials(squash), "BOB");

  answer = (route) => route.continue();
  await player.press("Enter");
  await page.waitForSelector("body.playing");
  const picture = await downloaded(await player.extra("Save a screenshot"));
  await isTold(player, new RegExp(`^saved ${picture.name}$`));
});

play("a replay whose code comes late does not break into the next run", async (player) => {
  const asked = /** @type {import("playwright-core").Route[]} */ ([]);
  await openWithoutRest(player, (route) => asked.push(route));
  await player.press("ArrowRight", "Enter", "Enter");
  await asksForInitials(player);
  await player.press("b", "o", "b", "Enter");
  await offersToPlayAgain(player);
  await player.press("ArrowRight", "Enter", "ArrowLeft", "Enter", "Enter");
  await player.page.waitForSelector("body.playing");
  assert.equal(asked.length, 1);
  await asked[0].continue();
  await offersToPlayAgain(player);
});

play("a link whose code does not come says so, and offers the game without it", async (player) => {
  const { page } = player;
  await page.route("**/rest-*", (route) => route.fulfill({ status: 404 }));
  await page.goto(site.address("breakout", "--seed", "1"));
  assert.equal(await exitStatus(page), 1);
  assert.match(await page.locator("#message").innerText(), /updated .* Reload the page/);
  await player.button("Play").click();
  await page.waitForSelector("canvas");
});

play("each of a build's files has that build in its address, for caches", async (player) => {
  /** @type {string[]} */
  const asked = [];
  player.page.on("request", (request) => asked.push(request.url()));
  await player.open(site.address());
  const queries = asked.filter((address) => /\.(js|bin)\b/.test(address)).map((address) => new URL(address).search);
  assert.match(queries[0], /^\?[0-9a-f]{18}$/);
  assert.deepEqual(queries, Array(3).fill(queries[0]));
});

play("the mouse moves the paddle, at a pixel ratio that is not whole", async (player) => {
  await player.open(site.address("breakout", "--json"));
  assert.deepEqual(await player.page.locator("canvas").evaluate(
    (/** @type {HTMLCanvasElement} */ canvas) => [canvas.width, canvas.height]), [1200, 900]);
  await player.press("Enter");
  await player.page.mouse.move(200, 400);
  await player.frames(10);
  await player.press("Escape", "ArrowUp", "Enter");
  assert.equal((await player.result()).state.paddle.x, 200);
}, { viewport: { width: 800, height: 600 }, deviceScaleFactor: 1.5 });

play("two tabs keep both scores, and a reload keeps them and their replays", async (player) => {
  const other = new Player(await player.page.context().newPage());
  await other.open(site.address("squash", "--seed", "1")); // it has read the empty table
  await startSquash(player);
  await asksForInitials(player);
  await player.press("b", "o", "b", "Enter");
  await other.press("ArrowRight", "Enter", "Enter");
  await offersToPlayAgain(other); // only the first score asks
  await other.press("e", "v", "e", "Enter");
  await other.page.close();

  await player.page.reload();
  await seesBoxChosen(player, squashBox.play);
  assert.equal(await player.initials(squash), "BOB EVE");
  await player.press("ArrowRight", "ArrowRight", "Enter", "ArrowDown");
  await player.sees(squash, rows.secondScore, 205);
  await player.press("Enter");
  const replay = await downloaded(await player.extra("Save the replay"));
  assert.match(replay.name, /-60-.*\.replay$/);
});

play("a setting lasts, and full screen follows it", async (player) => {
  const { page } = player;
  const settings = async () => (await player.stored())["browser:/tama/settings.toml"] ?? "";
  await player.open(site.address("squash"));
  await (await player.extra("Full screen")).click();
  await until(async () => (await settings()).includes("full_screen = true"), true);
  await page.reload();
  await seesBoxChosen(player, squashBox.play);
  await player.press("ArrowDown");
  await until(() => page.evaluate(() => Boolean(document.fullscreenElement)), true);
  await page.evaluate(() => document.exitFullscreen());
  await until(async () => (await settings()).includes("full_screen = false"), true);
});

for (const [held, device] of Object.entries({ upright, sideways })) {
  play(`each game starts and pauses by touch, ${held}`, async (player) => {
    for (const game of [breakout, danmaku, tennis, stones, squash]) {
      player.results.length = 0;
      await player.open(site.address(game.name, "--json"));
      if (game === danmaku) await startDanmaku(player);
      else if (game === breakout) await player.tap(await player.inField(breakout, 96, 537)); // Play
      else if (game === stones) await player.tap(await player.inField(stones, 660, 50)); // Campaign
      else if (game === tennis) await player.tap(await player.inField(tennis, 110, 280)); // Solo
      else if (game === squash) await player.tap(await placeOfBox(player, squashBox.play));
      else await player.tap(await player.menuPlace(game, titleButton.play));
      if (game === tennis) await player.tap("Fire"); // it waits for that
      await player.tap("Pause");
      await player.seesChosen(game, pauseButton.resume, pauseButton.count);
      await player.tap(await player.menuPlace(game, pauseButton.leave, pauseButton.count));
      assert((await player.result()).ticks > 0);
    }
  }, device);

  play(`initials are given by touch, ${held}`, async (player) => {
    await player.open(site.address("squash", "--seed", "1"));
    // By the stick, as a finger on the field would lead the paddle away from the first ball.
    const ring = await player.page.locator("#ring").boundingBox();
    assert(ring);
    const fingers = await player.page.context().newCDPSession(player.page);
    const touchPoints = [{ x: ring.x + ring.width - 5, y: ring.y + ring.height / 2 }];
    await fingers.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
    await player.frames(3);
    await fingers.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await player.tap("Fire");
    await player.tap("Fire"); // the serve
    await asksForInitials(player);
    for (const x of [-80, 80, 80]) await player.tap(await player.place(squash, rows.initials, x));
    await player.tap(await player.place(squash, rows.done));
    await until(() => player.initials(squash), "BAC");
  }, device);
}

play("the stick and a button work together", async (player) => {
  await player.open(site.address("danmaku", "--json"));
  await startDanmaku(player);
  const ring = await player.page.locator("#ring").boundingBox();
  const bomb = await player.button("Bomb").boundingBox();
  assert(ring && bomb);
  const fingers = await player.page.context().newCDPSession(player.page);
  const touchPoints = [{ id: 0, x: ring.x + 5, y: ring.y + ring.height / 2 }, { id: 1, x: bomb.x + 30, y: bomb.y + 30 }];
  await fingers.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
  await player.frames(20);
  await fingers.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await player.tap("Back");
  await player.tap(await player.menuPlace(danmaku, pauseButton.leave, pauseButton.count));
  const { state } = await player.result();
  assert(state.ship.x < 170);
  assert.equal(state.bombs_used, 1);
}, upright);

play("a pad plays", async (player) => {
  await player.page.addInitScript(`pad = { index: 0, connected: true, axes: [0, 0], buttons: [] };
    navigator.getGamepads = () => [];`);
  await player.open(site.address("breakout", "--json"));
  await player.page.evaluate(`navigator.getGamepads = () => [pad]; dispatchEvent(new Event("gamepadconnected"))`);
  for (const change of ["buttons[0] = { pressed: true }", "axes[0] = 1", "buttons[9] = { pressed: true }"]) {
    await player.page.evaluate(`pad.${change}`);
    await player.frames(10);
  }
  await player.seesChosen(breakout, pauseButton.resume, pauseButton.count);
  await player.press("ArrowUp", "Enter");
  assert((await player.result()).state.paddle.x > 420);
});

play("game keys are kept from the browser, and its shortcuts are not", async (player) => {
  await player.open(site.address("breakout"));
  await player.page.evaluate("addEventListener('keydown', (event) => (kept = event.defaultPrevented))");
  for (const [key, kept] of Object.entries({ ArrowDown: true, Space: true, F6: false, "Control+z": false })) {
    await player.press(key);
    assert.equal(await player.page.evaluate("kept"), kept, key);
  }
});

play("a hidden tab pauses", async (player) => {
  await player.open(site.address("breakout"));
  await player.press("Enter");
  assert(!await player.marked(breakout, ...await player.menuButton(breakout, pauseButton.resume)));
  await player.page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await player.seesChosen(breakout, pauseButton.resume, pauseButton.count);
});

play("there are 60 ticks a second at any refresh rate", async ({ page }) => {
  await page.addInitScript(`{
    const channel = new MessageChannel();
    frames = 0;
    requestAnimationFrame = (callback) => {
      channel.port1.onmessage = () => callback(1e6 + 1000 * ++frames / location.hash.slice(1));
      channel.port2.postMessage(0);
    };
  }`);
  for (const rate of [30, 60, 75, 144]) {
    await page.goto(`${site.address("tennis", "--bot", "--seed", String(rate), "--ticks", "180")}#${rate}`);
    await until(() => page.evaluate("document.body.dataset.status"), "0");
    const seconds = Number(await page.evaluate("frames")) / rate;
    assert(Math.abs(seconds - 3) < 0.1, `${seconds} s at ${rate} Hz`);
  }
}, { viewport: { width: 200, height: 200 } });

play("sound starts at the first gesture", async (player) => {
  await player.page.addInitScript(`{
    loudest = 0;
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (time) {
      loudest = Math.max(loudest, ...this.buffer.getChannelData(0));
      start.call(this, time);
    };
  }`);
  await player.open(site.address("breakout"));
  await player.frames(20);
  assert.equal(await player.page.evaluate("loudest"), 0);
  await player.press("Enter");
  await until(() => player.page.evaluate("loudest > 0.01"), true);
});

for (const renderer of ["cpu", "gl"]) {
  play(`the picture follows the window's size, by ${renderer}`, async (player) => {
    const { page } = player;
    const pixels = () => page.locator("canvas").evaluate((canvas) => `${canvas.getAttribute("width")}x${canvas.getAttribute("height")}`);
    await player.open(site.address("squash", "--renderer", renderer));
    for (const [width, height] of [[1000, 500], [640, 480]]) {
      await page.setViewportSize({ width, height });
      await until(pixels, `${width}x${height}`);
      await seesBoxChosen(player, squashBox.play);
    }
  });
}

/** @param {Player} player */
const usesGl = ({ page }) => page.evaluate(() => Boolean(document.querySelector("canvas")?.getContext("webgl2")));

play("WebGL draws when asked, and outlives its context", async (player) => {
  const { page } = player;
  await player.open(site.address("squash"));
  assert(!await usesGl(player), "an emulated WebGL is passed over");
  await player.open(site.address("squash", "--renderer", "gl"));
  await seesBoxChosen(player, squashBox.play);
  await page.evaluate(`loser = document.querySelector("canvas").getContext("webgl2").getExtension("WEBGL_lose_context");
    loser.loseContext()`);
  await until(() => usesGl(player), false);
  await player.press("ArrowRight");
  await seesBoxChosen(player, squashBox.classic);
  await page.evaluate("loser.restoreContext()");
  await until(() => usesGl(player), true);
  await player.press("ArrowLeft");
  await seesBoxChosen(player, squashBox.play);
  assert(await usesGl(player));
});

play("the context may be lost in the middle of a frame, or of setting up", async (player) => {
  const { page } = player;
  await page.addInitScript(`{
    const [name, calls] = [location.hash.slice(1), WebGL2RenderingContext.prototype];
    const call = calls[name];
    calls[name] = function (...given) {
      calls[name] = call;
      (window.loser = this.getExtension("WEBGL_lose_context")).loseContext();
      return call.apply(this, given);
    };
  }`);
  for (const name of ["createProgram", "linkProgram", "createTexture", "texImage2D", "drawElementsInstanced"]) {
    await page.goto("about:blank");
    await player.open(`${site.address("squash", "--renderer", "gl")}#${name}`);
    await until(() => usesGl(player), false);
    await seesBoxChosen(player, squashBox.play);
    await page.evaluate("loser.restoreContext()");
    await until(() => usesGl(player), true);
    await seesBoxChosen(player, squashBox.play);
  }
});

for (const [cause, script] of Object.entries({
  "refuses": "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('', 'SecurityError'); } })",
  "is full": "for (let size = 1 << 23; size >= 1; size /= 2) try { localStorage[size] = 'x'.repeat(size); } catch {}",
})) {
  play(`where storage ${cause}, it says so and plays on`, async (player) => {
    await player.page.addInitScript(script);
    await startSquash(player);
    await asksForInitials(player);
    assert(player.messages.some((line) => line.startsWith("scores not saved") && line.includes(cause)));
    await player.press("Enter");
    await offersToPlayAgain(player);
  });
}

play("a link cannot change saved files", async (player) => {
  const scores = "browser:/tama/squash/scores.json";
  for (const words of [["--record", scores], [`--screenshot=./${scores}`], ["--record", "/tama/squash/scores.json"]]) {
    await player.page.goto(site.address("squash", "--display", "none", "--seed", "1", ...words));
    await exitStatus(player.page);
    assert.deepEqual(await player.stored(), {});
  }
});

play("a screenshot, a replay and a GIF can be saved, and the replay plays when dropped", async (player) => {
  await startSquash(player);
  await asksForInitials(player);
  const picture = await downloaded(await player.extra("Save a screenshot"));
  assert.equal(picture.bytes.toString("latin1", 1, 4), "PNG");
  assert.equal(picture.bytes.readUInt32BE(16), 800);
  const gif = await downloaded(await player.extra("Save a GIF of its last 10 s"));
  assert.equal(gif.bytes.toString("latin1", 0, 6), "GIF89a");
  const replay = await downloaded(await player.extra("Save the replay"));

  await player.open(site.address());
  await player.drop(replay.name, replay.bytes);
  await until(() => player.page.title(), "Squash");
  await player.press("End");
  await player.press("Escape");
  assert.equal(await exitStatus(player.page), 0);
});

play("a dropped level or pattern plays, and a bad file is named as text", async (player) => {
  const { page } = player;
  await player.open(site.address());
  await player.drop("wall.txt", Buffer.from("2 2 2\n"));
  await until(() => page.title(), "Breakout");
  await player.drop("bell.xml", readFileSync(`${root}/games/danmaku/assets/patterns/bell.xml`));
  await until(async () => /pattern/i.test(await page.title()), true);
  await player.drop("<b>.replay", Buffer.from("no replay"));
  await page.locator("#message").filter({ hasText: /<b>\.replay: / }).waitFor();
});

play("a wrong file that is dropped only pauses the run", async (player) => {
  const { page } = player;
  await player.open(site.address("breakout"));
  await player.press("Enter", "Space");
  for (const name of ["a.png", "b.replay", "c.xml"]) {
    await player.drop(name, readFileSync(`${root}/packaging/icon.png`));
    await page.locator("#message").filter({ hasText: `${name} cannot be played` }).waitFor();
    await player.button("Play").click();
    await player.seesChosen(breakout, pauseButton.resume, pauseButton.count);
  }
});

play("leaving full screen by the browser's own means pauses", async (player) => {
  const { page } = player;
  await player.open(site.address("breakout"));
  await player.press("Enter");
  await (await player.extra("Full screen")).click();
  await until(async () => JSON.stringify(await player.stored()).includes("full_screen = true"), true);
  assert(!await player.marked(breakout, ...await player.menuButton(breakout, pauseButton.resume)));
  await page.evaluate(() => document.exitFullscreen());
  await player.seesChosen(breakout, pauseButton.resume, pauseButton.count);
});

play("any number of touch buttons stay in their part of the screen", async (player) => {
  const { page } = player;
  await player.open(site.address("breakout"));
  for (const [width, height] of [[320, 568], [667, 320], [375, 667]]) {
    await page.setViewportSize({ width, height });
    for (const [count, aims] of [[7, 0], [23, 0], [4, 1], [23, 1]]) {
      const strays = await page.evaluate(([wanted, twoSticks]) => {
        const area = /** @type {HTMLElement} */ (document.getElementById("buttons"));
        area.replaceChildren(...Array.from({ length: wanted }, () => document.createElement("button")));
        document.body.classList.toggle("aims", Boolean(twoSticks));
        dispatchEvent(new Event("resize"));
        return [...area.children].filter((button) => {
          const box = button.getBoundingClientRect();
          return [box.top + 2, box.bottom - 2].some((y) => document.elementFromPoint(box.x + box.width / 2, y) !== button);
        }).length;
      }, [count, aims]);
      assert.equal(strays, 0, `${count} buttons and ${1 + aims} sticks at ${width}x${height}`);
    }
  }
}, upright);

play("a crash shows its cause, and leaves the replay", async (player) => {
  await player.open(site.address("breakout"));
  await player.press("Enter", "Space");
  await player.page.evaluate(() => {
    // The program calls this in each frame, so it is a trap in the middle of its own work.
    CanvasRenderingContext2D.prototype.putImageData = () => {
      const header = [0, 97, 115, 109, 1, 0, 0, 0];
      const trapsAtStart = [1, 4, 1, 96, 0, 0, 3, 2, 1, 0, 8, 1, 0, 10, 5, 1, 3, 0, 0, 11];
      new WebAssembly.Instance(new WebAssembly.Module(new Uint8Array([...header, ...trapsAtStart])));
    };
  });
  assert.equal(await exitStatus(player.page), 1);
  await player.press("Space", "Enter"); // as a player who is still firing would
  assert.match(await player.page.locator("#message").innerText(), /crashed: .*unreachable/);
  const replay = await downloaded(player.page.getByRole("link", { name: "Save breakout.replay" }));
  await player.open(site.address());
  await player.drop(replay.name, replay.bytes);
  await until(() => player.messages.some((line) => line.includes("the recorded run crashed")), true);
});

play("the page works in a frame", async ({ page }) => {
  await page.goto(site.address().replace("index.html", "licences.txt").replace("127.0.0.1", "localhost"));
  await page.evaluate((src) => document.body.replaceChildren(
    Object.assign(document.createElement("iframe"), { src, width: 600, height: 400 })), site.address());
  const inner = page.frameLocator("iframe");
  await inner.locator("canvas").click({ position: { x: 2, y: 2 } });
  await page.keyboard.press("Escape");
  await inner.locator("body[data-status='0']").waitFor();
});

play("the page is never blank: while loading, with a file missing, or from a disk", async ({ page }) => {
  const says = (/** @type {RegExp} */ words) => page.locator("#message").filter({ hasText: words }).waitFor();
  const asked = new Promise((resolve) => page.route("**/game.bin*", resolve));
  await page.goto(site.address());
  await says(/Loading/);
  assert(await page.locator("progress").isVisible());
  await (await asked).fulfill({ status: 404 });
  await says(/game\.bin: status 404/);
  await page.goto(pathToFileURL(path.join(folder, "index.html")).href);
  await says(/python3 -m http\.server/);
});
