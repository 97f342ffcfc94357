import { longLog } from "./logs.js";
import { file, jsonLines, report, run, runWithMemory, scratch, time } from "./measure.js";

/** Times a command on a usual input and on one ten times the size. */
function compare(work, usual, large, argsFor) {
  const results = [usual, large].map((size) => {
    const { ms, megabytes } = runWithMemory(argsFor(size));
    return `${time(ms)}, ${megabytes} MB at ${size}`;
  });
  report(work, results.join("; "));
}

const generated = (...args) => file("generated.jsonl", run(["generate", ...args, "--seed", "scale", "--json"]).stdout);
const recorded = (...args) => jsonLines(run(["solve", generated(...args), "--record", "--json"]).stdout)[0].log;
const [MIDDLING, HUGE] = ["80x80/1280", "255x255/13000"];

compare("replay --json, by steps", 100_000, 1_000_000, (steps) => [
  "replay",
  file("long.jsonl", longLog("ships", steps)),
  "--json",
]);
compare("replay --lines, by steps", 1000, 10_000, (steps) => ["replay", file("long.jsonl", longLog("ships", steps))]);
compare("generate ships, by count", 5000, 50_000, (count) => ["generate", "ships", "--count", `${count}`, "--json"]);
compare("generate 20 expert ships, by size", "10x10", "30x30", (size) => [
  "generate",
  "ships",
  "--size",
  size,
  "--difficulty",
  "expert",
  "--count",
  "20",
  "--seed",
  "scale",
]);
compare("a PDF, by count", 30, 300, (count) => [
  "generate",
  "ships",
  "--count",
  `${count}`,
  "--out",
  `${scratch}/sheets.pdf`,
]);
compare("convert, by count", 5000, 50_000, (count) => [
  "convert",
  generated("ships", "--count", `${count}`),
  "--format",
  "puzzlink",
]);
compare("solve 20 hard ships, by size", "10x10", "30x30", (size) => [
  "solve",
  generated("ships", "--size", size, "--difficulty", "hard", "--count", "20"),
]);
compare("explain 20 hard ships, by size", "10x10", "30x30", (size) => [
  "solve",
  generated("ships", "--size", size, "--difficulty", "hard", "--count", "20"),
  "--explain",
]);
compare("review hard ships, by size", "10x10", "30x30", (size) => [
  "review",
  recorded("ships", "--size", size, "--difficulty", "hard"),
]);
compare("generate mines, by size", MIDDLING, HUGE, (size) => ["generate", "mines", "--size", size]);
compare("solve --record mines, by size", MIDDLING, HUGE, (size) => [
  "solve",
  generated("mines", "--size", size),
  "--record",
]);
compare("review mines, by size", MIDDLING, HUGE, (size) => ["review", recorded("mines", "--size", size)]);
