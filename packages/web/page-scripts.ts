import { readFile } from "node:fs/promises";
import type { Plugin, Rolldown } from "vite";

const ROUTES = new URL("src/routes.tsx", import.meta.url);

/** A route's path, such as /daily/$date, as the text of a regular expression for a whole URL. */
function patternOf(path: string): string {
  const segments = path.replace(/\/\{-\$\w+\}/g, "(/[^/?]+)?").replace(/\$\w+/g, "[^/?]+");
  return `^${segments}/?(\\?|$)`;
}

/** The script that a source file became, with all that it needs but the main one. */
function scriptsOf(bundle: Rolldown.OutputBundle, file: string): string[] {
  const chunks = Object.values(bundle).filter((each) => each.type === "chunk");
  const own = chunks.find(({ moduleIds }) => moduleIds.some((id) => id.endsWith(file)));
  if (!own || own.isEntry) throw new Error(`${file} has no script of its own.`);
  const needed = new Set([own]);
  for (const { imports } of needed) {
    for (const chunk of chunks) {
      if (!chunk.isEntry && imports.includes(chunk.fileName)) needed.add(chunk);
    }
  }
  return [...needed].map(({ fileName }) => fileName);
}

/**
 * Lists the scripts of each page that is loaded on demand, in the routes' order. The gateway names
 * them in that page's HTML, which saves a visitor who arrives there a round trip.
 */
export function pageScripts(): Plugin {
  return {
    name: "page-scripts",
    // Every page needs the renderer. The first paint needs no script, so all are of low priority.
    transformIndexHtml(html, { bundle }) {
      const tags = (bundle ? scriptsOf(bundle, "/src/draw.tsx") : []).map((script) => ({
        tag: "link",
        attrs: { rel: "modulepreload", fetchpriority: "low", href: `/${script}` },
        injectTo: "head" as const,
      }));
      return { html: html.replace("<script ", '<script fetchpriority="low" '), tags };
    },
    async generateBundle(_, bundle) {
      const routes = (await readFile(ROUTES, "utf8")).split("createRoute(");
      const pages = routes.flatMap((route) => {
        const [, path, file] = /path: "(.+?)".*import\("\.(.+?)"\)/s.exec(route) ?? [];
        if (route.split("import(").length - 1 !== (file ? 1 : 0)) {
          return this.error(`A route needs its path, then one import("./…"): ${route.trim()}`);
        }
        return path && file ? { address: patternOf(path), scripts: scriptsOf(bundle, file) } : [];
      });
      this.emitFile({ type: "asset", fileName: "pages.json", source: JSON.stringify(pages) });
    },
  };
}
