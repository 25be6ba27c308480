import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { inProject } from "./browser.js";

const program = (name) => join(process.env.MANCALA_BIN ?? inProject("build/preset-tests/bin"), name);

/** Runs the desktop program in a folder of its own that holds those files, and gives its output. */
export function mancala(words, files = {}) {
  const cwd = mkdtempSync(join(tmpdir(), "mancala-"));
  try {
    for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text);
    const env = { ...process.env, XDG_DATA_HOME: cwd, XDG_CACHE_HOME: cwd };
    return execFileSync(program("mancala"), words, {
      cwd,
      env,
      encoding: "utf8",
    });
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

/** The results of jobs that are done by the native build. */
export function thinkNatively(jobs) {
  const input = jobs.map((job) => JSON.stringify(job)).join("\n");
  return execFileSync(program("mancala-web"), { input, encoding: "utf8" })
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line).found);
}
