import { readFile } from "node:fs/promises";
import type { Plugin } from "vite";

const ROUTES = new URL("src/routes.tsx", import.meta.url);

/** A route's path, such as /daily/$date, as the text of a regular expression for a whole URL. */
function patternOf(path: string): string {
  const segments = path.replace(/\/\{-\$\w+\}/g, "(/[^/?]+)?").replace(/\$\w+/g, "[^/?]+");
  return `^${segments}/?(\\?|$)`;
}

/**
 * Lists the scripts of each page that is loaded on demand, in the routes' order. The gateway names
 * them in that page's HTML, which saves a visitor who arrives there a round trip.
 */
export function pageScripts(): Plugin {
  return {
    name: "page-scripts",
    // Every page needs this one.
    transformIndexHtml(_, { bundle = {} }) {
      const scripts = Object.values(bundle).filter(({ name }) => name === "draw");
      return scripts.map(({ fileName }) => ({
        tag: "link",
        attrs: { rel: "modulepreload", href: `/${fileName}` },
        injectTo: "head",
      }));
    },
    async generateBundle(_, bundle) {
      const chunks = Object.values(bundle).filter((file) => file.type === "chunk");
      const routes = (await readFile(ROUTES, "utf8")).split("createRoute(");
      const pages = routes.flatMap((route) => {
        const [, path, file] = /path: "(.+?)".*import\("\.(.+?)"\)/s.exec(route) ?? [];
        if (route.split("import(").length - 1 !== (file ? 1 : 0)) {
          return this.error(`A route needs its path, then one import("./…"): ${route.trim()}`);
        }
        if (!path || !file) return [];
        const own = chunks.find(({ facadeModuleId }) => facadeModuleId?.endsWith(file));
        if (!own) return this.error(`The page at ${path} has no script of its own.`);
        const shared = chunks.filter(
          ({ fileName, isEntry }) => !isEntry && own.imports.includes(fileName),
        );
        return {
          address: patternOf(path),
          scripts: [own, ...shared].map(({ fileName }) => fileName),
        };
      });
      this.emitFile({ type: "asset", fileName: "pages.json", source: JSON.stringify(pages) });
    },
  };
}
