import react from "@vitejs/plugin-react";
import { defaultClientConditions, defineConfig } from "vite";
import { compression } from "vite-plugin-compression2";

export default defineConfig({
  plugins: [react(), compression({ algorithms: ["gzip", "brotliCompress"] })],
  resolve: { conditions: ["@tixy/source", ...defaultClientConditions] },
  // The site's content security policy allows no font in a data: address.
  build: { assetsInlineLimit: 0 },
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
