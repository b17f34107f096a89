import { cp, mkdir, readdir, readFile, writeFile } from "node:fs/promises";
import subsetFont from "subset-font";
import type { Plugin } from "vite";

const FROM = new URL("node_modules/@fontsource-variable/fraunces/", import.meta.url);
const TO = new URL("generated/fraunces/", import.meta.url);
const EVERY_CHARACTER = String.fromCharCode(...Array(0xd800).keys());

/** The site sets Fraunces in one weight and softness. With both fixed, it is a third of the size. */
export function displayFont(): Plugin {
  return {
    name: "display-font",
    async buildStart() {
      await mkdir(new URL("files/", TO), { recursive: true });
      await cp(new URL("soft.css", FROM), new URL("soft.css", TO));
      for (const name of await readdir(new URL("files/", FROM))) {
        if (!name.endsWith("-soft-normal.woff2")) continue;
        const variable = await readFile(new URL(`files/${name}`, FROM));
        const fixed = await subsetFont(variable, EVERY_CHARACTER, {
          targetFormat: "woff2",
          variationAxes: { wght: 680, SOFT: 100 },
        });
        await writeFile(new URL(`files/${name}`, TO), fixed);
      }
    },
  };
}
