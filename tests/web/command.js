import { writeFile } from "node:fs/promises";
import { downloaded, exitStatus, launch, serve } from "./browser.js";

const [folder, ...words] = process.argv.slice(2);
const names = words.map((word) => word.replace(/^--[^=]*=/, ""));
const site = await serve(folder, new Map(names.map((name) => [name, name])));
const browser = await launch();
try {
  const page = await browser.newPage();
  page.on("console", (line) => (line.type() === "log" ? console.log : console.error)(line.text()));
  page.on("pageerror", console.error);
  await page.goto(site.address(...words));
  process.exitCode = await exitStatus(page);
  for (const link of await page.locator("a[data-path]").all()) {
    await writeFile(String(await link.getAttribute("data-path")), (await downloaded(link)).bytes);
  }
} finally {
  await browser.close();
  site.close();
}
