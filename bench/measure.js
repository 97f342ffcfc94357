import { spawn, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

export const BIN = resolve("dist/cli/battlesweeper.cjs");
export const scratch = mkdtempSync(join(tmpdir(), "battlesweeper-bench-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

// Extra certificates slow the start of every Node process, which would flatter the ratios to bare Node.
export const env = { ...process.env, BATTLESWEEPER_HOME: join(scratch, "home"), NODE_EXTRA_CA_CERTS: undefined };

export const range = (length) => Array.from({ length }, (_, index) => index);
export const sum = (values) => values.reduce((total, value) => total + value, 0);
export const quantile = (values, share) => values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];
export const median = (values) => quantile(values, 0.5);
export const jsonLines = (text) =>
  text
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));

export function timed(work) {
  const start = performance.now();
  const result = work();
  return { ms: performance.now() - start, result };
}

/** The median wall time of a whole process, and what it printed. */
export function runProgram(program, args, { times = 1, input = "", variables } = {}) {
  const runs = range(times).map(() =>
    timed(() =>
      spawnSync(program, args, { env: { ...env, ...variables }, input, encoding: "utf8", maxBuffer: 2 ** 29 }),
    ),
  );
  const { status, stdout, stderr, error } = runs[0].result;
  if (status !== 0) throw new Error(`${program} ${args.join(" ")} failed: ${error ?? stderr}`);
  return { ms: median(runs.map(({ ms }) => ms)), stdout, stderr };
}

export const run = (args, options) => runProgram(process.execPath, [BIN, ...args], options);

/** Runs with the peak memory too, in megabytes. */
export function runWithMemory(args, options) {
  const probe = file("peak.cjs", 'process.on("exit", () => console.error("\\npeak", process.resourceUsage().maxRSS));');
  const result = runProgram(process.execPath, ["-r", probe, BIN, ...args], options);
  return { ...result, megabytes: Math.round(Number(/peak (\d+)/.exec(result.stderr)[1]) / 1024) };
}

/** A process to talk to: `send` types something, and gives the time until the output satisfies `isDone`. */
export function converse(program, args) {
  const child = spawn(program, args, { env: { ...env, TERM: "xterm-256color" } });
  let [listener, stderr] = [() => {}, ""];
  child.stdout.setEncoding("utf8").on("data", (text) => listener(text));
  child.stderr.on("data", (text) => {
    stderr += text;
  });
  const send = (input, isDone) =>
    new Promise((done) => {
      const start = performance.now();
      listener = (text) => isDone(text) && done({ ms: performance.now() - start, text });
      child.stdin.write(input);
    });
  return {
    send,
    stderr: () => stderr,
    end: (input) => new Promise((done) => child.on("close", done).stdin.end(input)),
  };
}

export function file(name, content) {
  writeFileSync(join(scratch, name), content);
  return join(scratch, name);
}

export const puzzleFile = (name, puzzles) =>
  file(name, puzzles.map((puzzle) => `${JSON.stringify(puzzle)}\n`).join(""));

/** The value of a variable that names a peer or the data, or nothing, after saying what is skipped. */
export function setting(name, what) {
  if (!process.env[name]) console.log(`(set ${name} to measure ${what})`);
  return process.env[name];
}

export const dataPath = (name) => resolve(process.env.PUZZLE_DATA, `${name}.jsonl`);
export const loadData = (name) => jsonLines(readFileSync(dataPath(name), "utf8"));

export const time = (ms) =>
  ms >= 1000 ? `${Number((ms / 1000).toPrecision(3))} s` : `${Number(ms.toPrecision(3))} ms`;
export const times = (ratio) => `${Number(ratio.toPrecision(3))}x`;
export const versus = (ours, peer, name) =>
  peer === undefined ? time(ours) : `${time(ours)}; ${name} ${time(peer)}; ${times(peer / ours)}`;
export const report = (work, result) => console.log(`${work}: ${result}`);

export function check(condition, claim) {
  if (!condition) throw new Error(`a result is wrong, so its time means nothing: ${claim}`);
}
