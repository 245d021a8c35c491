// A page takes from the browser what other platforms take from utf8proc, so the two must agree.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { columnsOf, kindOf, normalised } from "../../web/unicode.js";

/** Each character that utf8proc knows: its code, category, columns, and three normal forms. @type {[number, string, number, ...string[]][]} */
const known = JSON.parse(execFileSync("python3", ["-c", `
import ctypes, ctypes.util, json
library = ctypes.CDLL(ctypes.util.find_library("utf8proc"))
library.utf8proc_category_string.restype = ctypes.c_char_p
def mapped(code, flags):
    result, text = ctypes.c_char_p(), chr(code).encode()
    library.utf8proc_map(text, ctypes.c_ssize_t(len(text)), ctypes.byref(result), flags)
    return result.value.decode()
STABLE, COMPAT, COMPOSE, DECOMPOSE, IGNORE = 2, 4, 8, 16, 32
categories = ((code, library.utf8proc_category_string(code).decode()) for code in range(1, 0xF0000))
print(json.dumps([[code, category, library.utf8proc_charwidth(code),
                   *(mapped(code, STABLE | flags) for flags in (COMPOSE, DECOMPOSE, COMPOSE | COMPAT | IGNORE))]
                  for code, category in categories if category not in ("Cn", "Cs")]))
`], { maxBuffer: 64 << 20, encoding: "utf8" }));

/** @param {(entry: typeof known[0]) => boolean} agrees */
function checkAll(agrees) {
  assert(known.length > 140_000);
  assert.deepEqual(known.filter((entry) => !agrees(entry)).map(([code]) => code.toString(16)), []);
}

/** @type {Record<string, number>} */
const kinds = { Lu: 1, Zs: 2, Mn: 3, Mc: 3 };

test("each character is of the same kind", () => checkAll(([code, category]) => kindOf(code) === (kinds[category] ?? 0)));

test("each character is as wide", () => checkAll(([code, , columns]) => columnsOf(code) === columns));

test("each character has the same normal forms", () => checkAll(([code, , , ...forms]) => {
  const bytes = Buffer.from(String.fromCodePoint(code));
  return forms.every((expected, form) => String.fromCodePoint(...normalised(bytes, form) ?? []) === expected);
}));

test("bytes that are not UTF-8 have no normal form", () => assert.equal(normalised(Buffer.from([65, 0xff]), 0), undefined));
