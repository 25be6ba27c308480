import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";

const inProject = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

export default defineConfig({
  base: "./",
  resolve: { alias: { "@module": inProject("build/preset-web/bin") } },
  build: { outDir: inProject("build/site"), emptyOutDir: true, assetsInlineLimit: 0, modulePreload: false },
  worker: { format: "es" },
  preview: { host: "127.0.0.1", port: 8000 },
  plugins: [
    // A new version waits until every tab of the old one is closed, so it interrupts no game.
    VitePWA({
      injectRegister: "script-defer",
      workbox: {
        globPatterns: ["**/*.{html,js,css,wasm,txt,svg,png}"],
        maximumFileSizeToCacheInBytes: 8 << 20,
        inlineWorkboxRuntime: true,
        navigateFallback: null,
        clientsClaim: true,
      },
      manifest: {
        name: "Mancala",
        short_name: "Mancala",
        description: "Play and learn the sowing games of the world.",
        display: "standalone",
        background_color: "#211812",
        theme_color: "#211812",
        icons: [
          { src: "icon.svg", sizes: "any", type: "image/svg+xml" },
          { src: "icon.png", sizes: "512x512", type: "image/png", purpose: "any maskable" },
        ],
      },
    }),
  ],
});
