import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { languages } from "./languages.js";
import { plainPages } from "./plain-pages.js";

const inProject = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
const locales = inProject("frontends/locales");

/** Other sites are served on this port too, so here the service worker only removes itself and its caches. */
const leaveNoWorker = {
  name: "leave-no-worker",
  configurePreviewServer({ middlewares }) {
    middlewares.use("/sw.js", (_, response) => {
      response.setHeader("Content-Type", "text/javascript").end(`
        skipWaiting();
        onactivate = (event) =>
          event.waitUntil(Promise.all([registration.unregister(), caches.delete("workbox-precache-v2-" + registration.scope)]));`);
    });
  },
};

/**
 * Chromium fetches a tab's icon again for each screen. A fetch that meets the change of service
 * workers keeps the old one in place, so the page holds its icon.
 */
const inlineIcon = {
  name: "inline-icon",
  transformIndexHtml() {
    const href = `data:image/svg+xml;base64,${readFileSync(inProject("frontends/web/public/icon.svg"), "base64")}`;
    return [{ tag: "link", attrs: { rel: "icon", href }, injectTo: "head" }];
  },
};

/** Those of the WebAssembly module, and of every package whose code is in the page or its service worker. */
const notices = {
  name: "notices",
  generateBundle() {
    const read = (path) => readFileSync(inProject(path), "utf8");
    const { packages } = JSON.parse(read("frontends/web/package-lock.json"));
    const shipped = Object.keys(packages).filter((path) => path && !packages[path].dev);
    const texts = [...shipped, "node_modules/workbox-core"].map(
      (path) => `===== ${path.replace("node_modules/", "")} =====\n\n${read(`frontends/web/${path}/LICENSE`)}`,
    );
    const escaped = [read("build/preset-web/notices.txt"), ...texts]
      .join("\n\n")
      .replaceAll("&", "&amp;")
      .replaceAll("<", "&lt;");
    const [opening, ...parts] = escaped.split(/^===== /m);
    const folded = parts.map(
      (part) => `<details><summary>${part.replace(" =====", "</summary><pre>")}</pre></details>`,
    );
    const source = read("frontends/web/notices.html").replace(
      "<!-- notices -->",
      () => `<p>${opening}</p>${folded.join("")}`,
    );
    this.emitFile({ type: "asset", fileName: "notices.html", source });
  },
};

export default defineConfig({
  base: "./",
  resolve: { alias: { "@module": inProject("build/preset-web/bin") } },
  build: {
    outDir: inProject("build/site"),
    emptyOutDir: true,
    assetsInlineLimit: 0,
    modulePreload: false,
    rolldownOptions: { checks: { bundlerTimings: false } },
  },
  worker: { format: "es" },
  preview: { host: "127.0.0.1", port: 8000 },
  plugins: [
    leaveNoWorker,
    inlineIcon,
    notices,
    languages(locales),
    plainPages(inProject("build/preset-web/bin/mancala-pages.cjs"), locales, process.env.MANCALA_URL),
    VitePWA({
      injectRegister: false,
      workbox: {
        globPatterns: ["**/*.{html,js,css,wasm,txt,svg,png}"],
        globIgnores: ["games/**", "languages/**", "sitemap.txt"],
        maximumFileSizeToCacheInBytes: 8 << 20,
        inlineWorkboxRuntime: true,
        navigateFallback: null,
        clientsClaim: true,
        // It would take the caches of a copy in a folder below this one for its own.
        cleanupOutdatedCaches: false,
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
