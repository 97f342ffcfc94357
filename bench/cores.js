import { check, file, report, run, time, times } from "./measure.js";

/** One thread against the default, which is every core. */
function compare(work, args, runs = 1) {
  const [one, all] = [["--jobs", "1"], []].map((jobs) => run([...args, ...jobs], { times: runs }));
  check(one.stdout === all.stdout, "threads change no byte of the output");
  report(work, `${time(one.ms)} on one thread; ${time(all.ms)} on all; ${times(one.ms / all.ms)}`);
  return all.stdout;
}

const generating = (...args) => ["generate", ...args, "--seed", "cores", "--json"];
const ships = compare(
  "generate 2,000 expert Battleships",
  generating("ships", "--difficulty", "expert", "--count", "2000"),
);
compare("generate 100,000 easy Battleships", generating("ships", "--difficulty", "easy", "--count", "100000"));
compare("generate 30,000 expert Minesweeper boards", generating("mines", "--size", "expert", "--count", "30000"));
compare("solve --explain those 2,000", ["solve", file("ships.jsonl", ships), "--explain"]);
const boards = run(generating("mines", "--size", "expert", "--random", "--count", "3000")).stdout;
compare("solve 3,000 random expert boards", ["solve", file("mines.jsonl", boards)]);
compare("generate 20 Battleships", generating("ships", "--count", "20"), 15);
