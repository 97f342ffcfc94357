// Preloaded to write down in $TEST_THREADS how many threads are alive, each time that one starts.
const threads = require("node:worker_threads");
if (threads.isMainThread) {
  let alive = 0;
  process.on("worker", (worker) => {
    require("node:fs").appendFileSync(process.env.TEST_THREADS, `${++alive}\n`);
    worker.on("exit", () => alive--);
  });
}
