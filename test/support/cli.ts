import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { onTestFinished, vi } from "vitest";

export const BIN = resolve("dist/cli/battlesweeper.cjs");

export const jsonLines = (text) =>
  text
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));

export const typed = (...lines) => lines.map((line) => `${line}\n`).join("");

/** A folder with the sample files and a data folder of its own. Its name has a space and an accent, as real ones do. */
export function sandbox(bin = BIN) {
  const cwd = mkdtempSync(join(tmpdir(), "battlesweeper é "));
  cpSync("fixtures/transcripts", cwd, { recursive: true });
  cpSync("fixtures/logs", cwd, { recursive: true });
  // Extra certificates slow every start, and nothing here uses the network.
  const env = {
    ...process.env,
    BATTLESWEEPER_HOME: join(cwd, "home"),
    NODE_EXTRA_CA_CERTS: undefined,
    NO_COLOR: undefined,
  };
  const children = [];
  onTestFinished(() => {
    for (const child of children) child.kill("SIGKILL");
    // A game whose terminal has just closed may still be writing its last line.
    return rm(cwd, { recursive: true, force: true, maxRetries: 5 });
  });

  const run = (args, input = "", options = {}) =>
    spawnSync(process.execPath, [bin, ...args], { cwd, env, input, encoding: "utf8", maxBuffer: 2 ** 28, ...options });

  /** A run that is kept going, to be typed at. */
  function start(args, variables = {}) {
    const child = spawn(process.execPath, [bin, ...args], { cwd, env: { ...env, ...variables } });
    children.push(child);
    child.stdin.on("error", () => {});
    const seen = { stdout: "", stderr: "" };
    for (const name of Object.keys(seen)) {
      child[name].setEncoding("utf8").on("data", (text) => {
        seen[name] += text;
      });
    }
    const until = (test) => vi.waitUntil(() => test(seen), { timeout: 20_000, interval: 5 });
    return {
      child,
      seen,
      until,
      closed: once(child, "close"),
      /** Types a line, and waits for the next prompt. */
      async say(line) {
        await until(({ stdout }) => stdout.endsWith(" "));
        const before = seen.stdout.length;
        child.stdin.write(`${line}\n`);
        await until(({ stdout }) => stdout.length > before && stdout.endsWith(" "));
      },
    };
  }

  return {
    cwd,
    env,
    run,
    start,
    json: (args, input) => jsonLines(run([...args, "--json"], input).stdout),
    write: (name, content) => writeFileSync(resolve(cwd, name), content),
    read: (name) => readFileSync(resolve(cwd, name), "utf8"),
  };
}

/** The typed moves that win puzzle1. */
export const WINNING_MOVES = [
  ...["a,g", "a,j", "a,l", "b,j", "c,g", "c,h", "c,j", "e,g", "e,h"].map((cell) => `${cell} s`),
  ...[..."abcdef"].flatMap((row) => [row, "y"]),
];
