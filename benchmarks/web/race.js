// A race between pages in Chromium, which must end with the same picture.
import { step, withSite } from "./pages.js";

/** @typedef {import("./stepper.js").Cost} Cost */
/** @typedef {import("playwright-core").Page} Page */

/**
 * The page's picture, as red, green, blue and opacity.
 * @param {Page} page
 */
async function pixelsOf(page) {
  const png = (await page.screenshot()).toString("base64");
  const bytes = await page.evaluate(async (text) => {
    const file = Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
    const image = await createImageBitmap(new Blob([file]));
    const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
    context?.drawImage(image, 0, 0);
    const data = context?.getImageData(0, 0, image.width, image.height).data ?? [];
    return btoa(Array.from(data, (byte) => String.fromCharCode(byte)).join(""));
  }, png);
  return Buffer.from(bytes, "base64");
}

/**
 * Throws unless our page has drawn each of its frames, and the others show what it shows.
 * @param {Page[]} pages
 * @param {number} frames
 */
async function checkPictures([ours, ...peers], frames) {
  const shownTick = async () => (await pixelsOf(ours)).readUIntBE(4 * (300 * 800 + 400), 3);
  // A game may spend its first frames on starting.
  const behind = frames - (await shownTick());
  if (behind < -1 || behind > 3) throw new Error(`tama is ${behind} ticks behind its frames`);
  await step(ours, 3);
  for (const peer of peers) await step(peer, 3 - behind);
  const expected = await pixelsOf(ours);
  for (const peer of peers) {
    const pixels = await pixelsOf(peer);
    const sum = expected.reduce((total, byte, index) => total + Math.abs(byte - pixels[index]), 0);
    const difference = sum / (0.75 * expected.length);
    if (!(difference < 1.5)) {
      throw new Error(`${peer.url()} draws another picture: channels differ by ${difference}`);
    }
  }
}

/** @param {number[]} values */
const median = (values) => values.sort((a, b) => a - b)[values.length >> 1];

/**
 * The median cost of a frame of each address, of which ours is the first. They take turns.
 * @param {Record<string, string>} folders
 * @param {string[]} addresses
 * @param {number} turn Frames in a row.
 * @returns {Promise<Cost[]>}
 */
export function race(folders, addresses, turn) {
  const [warmUps, rounds] = [2, 10];
  return withSite(folders, async ({ open }) => {
    const pages = [];
    for (const address of addresses) pages.push(await open(address, 800, 600));
    /** @type {Cost[][]} */
    const costs = pages.map(() => []);
    for (let round = -warmUps; round < rounds; ++round) {
      for (const [index, page] of pages.entries()) {
        const taken = await step(page, turn);
        if (round >= 0) costs[index].push(...taken);
      }
    }
    await checkPictures(pages, (warmUps + rounds) * turn);
    return costs.map((each) => ({
      script: median(each.map((cost) => cost.script)),
      frame: median(each.map((cost) => cost.frame)),
    }));
  });
}
