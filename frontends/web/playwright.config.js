import { defineConfig } from "@playwright/test";
import { launchOptions, phone } from "./tests/browser.js";

export default defineConfig({
  testDir: "tests",
  outputDir: "../../build/web-tests",
  fullyParallel: true,
  workers: 2,
  reporter: "line",
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: { ...phone, launchOptions, actionTimeout: 20_000, reducedMotion: "reduce", serviceWorkers: "block" },
});
