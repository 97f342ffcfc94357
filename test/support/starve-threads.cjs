// Preloaded to make each thread of the pool run out of memory in the middle of its work.
if (!require("node:worker_threads").isMainThread) {
  const { now } = Date;
  let calls = 0;
  Date.now = () => {
    for (const hoard = []; ++calls > 20; ) hoard.push(new Array(100_000).fill(calls));
    return now();
  };
}
