// node rows.js ROW SCALE TAMA FOLDER: ships a game in FOLDER with the program TAMA, measures it, and
// prints our cost, the peer's, the peer's name, the unit and a note, one to a line.
import { execFileSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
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

/**
 * Races the swarm, with these options, against PixiJS with these queries.
 * @param {string} options
 * @param {string[]} queries
 */
function raceSwarm(options, queries) {
  const project = path.join(work, "swarm");
  cpSync(path.join(here, "swarm"), project, { recursive: true, preserveTimestamps: true });
  const count = Math.round(20_000 * Number(scale));
  const addresses = [
    `tama/index.html?args=--count+${count}${options}`,
    ...queries.map((query) => `peer/pixi.html?count=${count}${query}`),
  ];
  const folders = { tama: shipped(project), peer: here, pixi: distOf("pixi.js") };
  return race(folders, addresses, Math.min(Math.ceil(6 / Number(scale)), 30));
}

/** @param {string} file */
const gzippedKilobytes = (file) => gzipSync(readFileSync(file), { level: 9 }).length / 1000;

/** @type {Record<string, () => Promise<(string | number)[]>>} */
const rows = {
  async "web-sprites"() {
    const [ours, sprites, particles] = await raceSwarm("+--renderer+gl", ["", "&particles"]);
    const note = `PixiJS's ParticleContainer ${particles.script.toFixed(2)}`;
    return [ours.script, sprites.script, "PixiJS sprites", "ms of script a frame", note];
  },

  async "web-frame"() {
    const [ours, peer] = await raceSwarm("", ["&particles"]);
    const note = `${ours.script.toFixed(1)} ms of tama's is script`;
    return [ours.frame, peer.frame, "PixiJS's ParticleContainer", "ms a frame", note];
  },

  async "web-size"() {
    const project = path.join(work, "starter");
    rmSync(project, { recursive: true, force: true });
    runTama("new", project);
    const folder = shipped(project);
    // The page only links to the licences.
    const names = readdirSync(folder).filter((name) => name !== "licences.txt");
    const sizes = names.map((name) => gzippedKilobytes(path.join(folder, name)));
    const total = sizes.reduce((sum, size) => sum + size);
    const peer = gzippedKilobytes(path.join(distOf("phaser"), "phaser.min.js"));
    const note = names.map((name, index) => `${name} ${sizes[index].toFixed(1)}`).join("; ");
    return [total, peer, "Phaser's library alone", "kB gzipped", note];
  },
};

console.log((await rows[row]()).join("\n"));
