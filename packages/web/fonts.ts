import { cp, mkdir, readdir, readFile, writeFile } from "node:fs/promises";
import subsetFont from "subset-font";
import type { Plugin } from "vite";

const SOURCES = new URL("node_modules/@fontsource-variable/", import.meta.url);
const TO = new URL("generated/fonts/", import.meta.url);

const upTo = (end: number) => String.fromCharCode(...Array(end).keys());
const EVERY_CHARACTER = upTo(0xd800);
/** What the site's own words need. `fonts.css` says where other characters come from. */
const OWN_CHARACTERS = `${upTo(0x7f)}\u00a0\u202f’“”·…–−×½`;

/** The site sets Fraunces in one weight and softness. With both fixed, it is a third of the size. */
const DISPLAY = { wght: 680, SOFT: 100 };
const BODY = { wght: { min: 450, max: 800 } };

type Axes = typeof DISPLAY | typeof BODY;

async function cut(from: string, to: string, characters: string, variationAxes: Axes) {
  const whole = await readFile(new URL(from, SOURCES));
  const part = await subsetFont(whole, characters, { targetFormat: "woff2", variationAxes });
  await writeFile(new URL(to, TO), part);
}

export function fonts(): Plugin {
  return {
    name: "fonts",
    async buildStart() {
      await mkdir(new URL("files/", TO), { recursive: true });
      await cp(new URL("fraunces/soft.css", SOURCES), new URL("fraunces.css", TO));
      for (const name of await readdir(new URL("fraunces/files/", SOURCES))) {
        if (!name.endsWith("-soft-normal.woff2")) continue;
        await cut(`fraunces/files/${name}`, `files/${name}`, EVERY_CHARACTER, DISPLAY);
      }
      const display = "fraunces/files/fraunces-latin-soft-normal.woff2";
      const body = "figtree/files/figtree-latin-wght-normal.woff2";
      await cut(display, "fraunces-core.woff2", OWN_CHARACTERS, DISPLAY);
      await cut(body, "figtree-core.woff2", OWN_CHARACTERS, BODY);
    },
  };
}
