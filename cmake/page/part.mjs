// node part.mjs <WASM >STREAMS: by the page's own code, which joins them again.
import { readFileSync } from "node:fs";
import { buffer } from "node:stream/consumers";

// An older Node.js would not take a .js file for a module.
const source = readFileSync(new URL("../../web/streams.js", import.meta.url), "utf8");
const { parted } = await import(`data:text/javascript,${encodeURIComponent(source)}`);
process.stdout.write(parted(await buffer(process.stdin)));
