// node rows.js ROW SCALE TAMA FOLDER: ships a game in FOLDER with the program TAMA, measures it, and
// prints our cost, the peer's, the peer's name, the unit and a note, one to a line.
import { execFileSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { wasmOf } from "../../web/unpack.js";
import { botFrames, fetchedInPlay } from "./plays.js";
import { race } from "./race.js";

const [row, scale, tama, work] = process.argv.slice(2);
const here = path.dirname(fileURLToPath(import.meta.url));

/** @param {string[]} words */
const runTama = (...words) => execFileSync(tama, words, { stdio: ["ignore", 2, 2] });

/** @param {string} project */
function shipped(project) {
  runTama("ship", project, "--for", "web");
  return path.join(project, "dist/web");
}

/**
 * The `dist` folder of an npm package.
 * @param {string} name
 */
const distOf = (name) => path.join(createRequire(import.meta.url).resolve(name), "../../dist");

function shippedSwarm() {
  const project = path.join(work, "swarm");
  cpSync(path.join(here, "swarm"), project, { recursive: true, preserveTimestamps: true });
  return shipped(project);
}

/**
 * Races the swarm in this folder, with these options, against PixiJS with these queries.
 * @param {string} swarm
 * @param {string} options
 * @param {string[]} queries
 */
function raceSwarm(swarm, options, queries) {
  const count = Math.round(20_000 * Number(scale));
  const addresses = [
    `tama/index.html?args=--count+${count}${options}`,
    ...queries.map((query) => `peer/pixi.html?count=${count}${query}`),
  ];
  const folders = { tama: swarm, peer: here, pixi: distOf("pixi.js") };
  return race(folders, addresses, Math.min(Math.ceil(6 / Number(scale)), 30));
}

/** @param {Uint8Array} bytes */
const gzippedKilobytes = (bytes) => gzipSync(bytes, { level: 9 }).length / 1000;

/** @type {Record<string, () => Promise<(string | number)[]>>} */
const rows = {
  async "web-sprites"() {
    const [ours, sprites, particles] = await raceSwarm(shippedSwarm(), "+--renderer+gl", ["", "&particles"]);
    const note = `PixiJS's ParticleContainer ${particles.script.toFixed(2)}`;
    return [ours.script, sprites.script, "PixiJS sprites", "ms of script a frame", note];
  },

  async "web-varied"() {
    const swarm = shippedSwarm();
    const loads = [];
    for (const variety of ["angle", "size", "flip", "part", "texture"]) {
      // A ParticleContainer has only one texture.
      const queries = (variety === "texture" ? [""] : ["", "&particles"]).map((form) => `&vary=${variety}${form}`);
      const costs = await raceSwarm(swarm, `+--renderer+gl+--vary+${variety}`, queries);
      const [ours, ...peers] = costs.map((cost) => cost.script);
      loads.push({ ours, peer: peers[0], note: `${variety} ${[ours, ...peers].map((time) => time.toFixed(2)).join("/")}` });
    }
    const note = `tama/sprites/ParticleContainer: ${loads.map((load) => load.note).join(", ")}`;
    const [worst] = loads.sort((a, b) => a.peer / a.ours - b.peer / b.ours);
    return [worst.ours, worst.peer, "PixiJS sprites", "ms of script a frame", note];
  },

  async "web-frame"() {
    const [ours, peer] = await raceSwarm(shippedSwarm(), "", ["&particles"]);
    const note = `${ours.script.toFixed(1)} ms of tama's is script`;
    return [ours.frame, peer.frame, "PixiJS's ParticleContainer", "ms a frame", note];
  },

  async "web-size"() {
    const project = path.join(work, "starter");
    rmSync(project, { recursive: true, force: true });
    runTama("new", project);
    const folder = shipped(project);
    const files = [...await fetchedInPlay(folder)];
    /** @type {(names: string[], read?: (file: string) => Uint8Array) => number} */
    const total = (names, read = readFileSync) => names.reduce((sum, name) => sum + gzippedKilobytes(read(name)), 0);
    const plain = (/** @type {string} */ file) => (file.endsWith(".bin") ? wasmOf(readFileSync(file)) : readFileSync(file));
    const everything = readdirSync(folder).map((name) => path.join(folder, name));
    const note = `${total(files, plain).toFixed(0)} without LZMA; ${total(everything).toFixed(0)} with all that play does not fetch`;
    return [total(files), total([path.join(distOf("phaser"), "phaser.min.js")]), "Phaser's library alone", "kB gzipped", note];
  },

  async "web-games"() {
    const games = ["breakout", "tennis", "danmaku", "stones", "squash"];
    const frames = Math.ceil(2 * 3600 * Number(scale));
    const all = await botFrames(shipped(path.join(here, "../..")), games, frames);
    /** @type {(times: number[], share: number) => number} */
    const at = (times, share) => times[Math.floor(share * (times.length - 1))];
    const frame = 1000 / 60;
    const notes = all.map((times, index) => `${games[index]} ${[0.5, 0.99, 1].map((share) => at(times, share).toFixed(1)).join("/")}`
      + ` (${times.filter((time) => time > frame).length} late)`);
    return [Math.max(...all.map((times) => at(times, 0.99))), frame, "a frame", "ms a frame, p99",
      `p50/p99/max of ${frames} frames: ${notes.join("; ")}`];
  },
};

console.log((await rows[row]()).join("\n"));
