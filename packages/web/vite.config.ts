import { serwist } from "@serwist/vite";
import react from "@vitejs/plugin-react";
import { defaultClientConditions, defineConfig } from "vite";
import { compression } from "vite-plugin-compression2";
import { fonts } from "./fonts.ts";
import { pageScripts } from "./page-scripts.ts";

export default defineConfig({
  plugins: [
    react(),
    fonts(),
    pageScripts(),
    compression({ algorithms: ["gzip", "brotliCompress"] }),
    serwist({
      swSrc: "src/browser/worker.ts",
      swDest: "worker.js",
      swUrl: "/worker.js",
      rollupFormat: "iife",
      globDirectory: "dist",
      globPatterns: [
        "index.html",
        "assets/*.{js,css,png,svg}",
        "assets/*-{core,latin-soft,latin-wght}-*",
      ],
    }),
  ],
  resolve: { conditions: ["@tixy/source", ...defaultClientConditions] },
  build: {
    // The site's content security policy allows no font in a data: address.
    assetsInlineLimit: 0,
    // A test holds the play screen to its budget, which is in compressed bytes.
    chunkSizeWarningLimit: Number.POSITIVE_INFINITY,
    // A phone waits longer for each request than for a few more bytes. So there is one style
    // sheet, and the small parts that pages share come together.
    cssCodeSplit: false,
    rolldownOptions: {
      output: {
        codeSplitting: {
          groups: [
            { name: "index", tags: ["$initial"] },
            { name: "draw", test: /react-dom|src\/draw\.tsx/ },
            {
              name: "parts",
              test: /src\/(design|account|boards|charts|daily|pips|profile)\//,
              minShareCount: 2,
            },
          ],
        },
      },
    },
  },
  server: {
    host: "127.0.0.1",
    port: 5173,
    strictPort: true,
    // The Host header stays as it is, because the gateway compares it with the Origin.
    proxy: Object.fromEntries(
      ["/graphql", "/export/", "/api/"].map((path) => [
        path,
        { target: `http://127.0.0.1:${process.env.PORT ?? 4000}`, changeOrigin: false, ws: true },
      ]),
    ),
  },
});
