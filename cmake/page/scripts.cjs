// node scripts.cjs EMSCRIPTEN SOURCES PROGRAM.js FOLDER: writes the page's two scripts, shortened by
// Emscripten's own Terser. One file for all of web/ saves a wait for each level of imports.
const { readFileSync, writeFileSync } = require("node:fs");
const { createRequire } = require("node:module");

const [emscripten, sources, program, folder] = process.argv.slice(2);
const minifier = createRequire(`${emscripten}/`).resolve("html-minifier-terser");
const { minify_sync: minify } = createRequire(minifier)("terser");

const modules = new Map();

// Each module becomes a function that returns its exports. Any other form of import or export is
// left in there, where Terser refuses it.
function add(name) {
  if (modules.has(name)) return;
  const exported = [];
  const text = readFileSync(`${sources}/${name}.js`, "utf8")
    .replace(/^import (\{[^}]*\}) from "\.\/(\w+)\.js";/gm, (_, names, from) => {
      add(from);
      return `const ${names} = module_${from};`;
    })
    .replace(/^export ((?:const|class|(?:async )?function) (\w+))/gm, (_, declaration, declared) => {
      exported.push(declared);
      return declaration;
    });
  modules.set(name, `const module_${name} = (() => {\n${text}\nreturn { ${exported} };\n})();\n`);
}

const write = (name, text) => writeFileSync(`${folder}/${name}`, minify(text, { module: true, ecma: 2020, compress: { passes: 2 } }).code);
add("page");
write("page.js", [...modules.values()].join(""));
write("game.js", readFileSync(program, "utf8"));
