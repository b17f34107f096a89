// Makes the app's icons and the picture of a link's preview, from the logo and the design tokens:
//   npx tsx packages/e2e/src/browser/icons.ts
import { readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { launchChromium } from "./chromium.testkit.ts";

const inWeb = (path: string) => fileURLToPath(new URL(`../../../web/${path}`, import.meta.url));
const logo = await readFile(inWeb("src/design/logo.svg"), "utf8");
const tokens = await readFile(inWeb("src/design/tokens.css"), "utf8");
const font = await readFile(
  inWeb("node_modules/@fontsource-variable/fraunces/files/fraunces-latin-soft-normal.woff2"),
  "base64",
);

/** `logo` is its share of the height. A mask may cut all but the middle 80 %, as a circle. */
const PICTURES = {
  "icon-192.png": { width: 192, logo: 100 },
  "icon-512.png": { width: 512, logo: 100 },
  "icon-maskable.png": { width: 512, logo: 68, ground: "var(--felt)" },
  "apple-touch-icon.png": { width: 180, logo: 80, ground: "var(--felt)" },
  "preview.jpg": {
    width: 1200,
    height: 630,
    logo: 52,
    ground: "radial-gradient(var(--felt-lit), var(--felt-deep))",
    words: "<div>Tixy<small>The table is set.</small></div>",
  },
};

const browser = await launchChromium();
try {
  for (const [name, picture] of Object.entries(PICTURES)) {
    const { width, height = width, ground = "none", words = "" } = picture;
    const page = await browser.newPage({ viewport: { width, height } });
    await page.setContent(`<style>
      ${tokens}
      @font-face { font-family: "Fraunces Variable"; font-weight: 100 900; src: url(data:font/woff2;base64,${font}) }
      body { display: flex; align-items: center; justify-content: center; gap: 44px; height: 100vh; margin: 0 }
      body { background: ${ground}; color: var(--chalk); font: 750 210px / 1.15 var(--display) }
      div { font-variation-settings: "SOFT" 100 }
      small { display: block; color: var(--brass-lit); font-size: 56px; font-weight: 600 }
      svg { height: ${picture.logo}vh }
    </style>${logo}${words}`);
    await page.evaluate(() => document.fonts.ready);
    await page.screenshot({ path: inWeb(`public/${name}`), omitBackground: ground === "none" });
  }
} finally {
  await browser.close();
}
