// Loaded before the command, so that it takes its pipes for a terminal of the size in $TEST_TERMINAL.
const [columns, rows] = process.env.TEST_TERMINAL.split("x").map(Number);
if (require("node:worker_threads").isMainThread) {
  Object.assign(process.stdin, { isTTY: true, setRawMode() {} });
  Object.assign(process.stdout, { isTTY: true, columns, rows });
}
