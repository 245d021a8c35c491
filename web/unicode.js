// The program's questions about characters, as src/platform/unicode.hpp puts them.

const kinds = [/\p{Lu}/u, /\p{Zs}/u, /[\p{Mn}\p{Mc}]/u];
const widthless = /(?!\xad|[\u302e-\u302f]|[\u{16ff0}-\u{16ff1}])[\p{M}\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/u;
// A script cannot ask for the East Asian width, but apart from emoji that goes by whole blocks.
const wide = new RegExp("(?![\\p{RI}\\p{Cn}])[\\p{EPres}\u1100-\u115f\u2329\u232a\u2e80-\u303e\u3041-\u3247\u3250-\u4dbf"
  + "\u4e00-\ua4cf\ua960-\ua97f\uac00-\ud7a3\uf900-\ufaff\ufe10-\ufe19\ufe30-\ufe6f\uff01-\uff60\uffe0-\uffe6"
  + "\u{16fe0}-\u{1b2ff}\u{1f200}-\u{1f2ff}\u{20000}-\u{3ffff}]", "u");

/**
 * Text is laid out in every frame.
 * @param {(character: string) => number} ask
 */
function remembered(ask) {
  const known = new Map();
  return (/** @type {number} */ code) => {
    if (!known.has(code)) known.set(code, ask(code > 0x10ffff ? "?" : String.fromCodePoint(code)));
    return known.get(code);
  };
}

export const kindOf = remembered((character) => kinds.findIndex((kind) => kind.test(character)) + 1);
export const columnsOf = remembered((character) => (widthless.test(character) ? 0 : wide.test(character) ? 2 : 1));

const strict = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });

/**
 * Nothing for bytes that are not UTF-8.
 * @type {(bytes: Uint8Array, form: number) => Int32Array | undefined}
 */
export function normalised(bytes, form) {
  try {
    const text = strict.decode(bytes);
    const normal = form === 2 ? text.replace(/\p{DI}/gu, "").normalize("NFKC") : text.normalize(form ? "NFD" : "NFC");
    return Int32Array.from(normal, (character) => Number(character.codePointAt(0)));
  } catch {
    return undefined;
  }
}
