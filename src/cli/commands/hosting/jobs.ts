import { GAMES } from "../../kits/index.js";
import { Thinker } from "../../workers/thinker.js";

/** Every piece of slow work, by the name under which a thread is asked for it. */
const JOBS = {
  advise: async () => (await import("../../../machines/jobs.js")).advise,
  decide: async () => (await import("../../../machines/jobs.js")).decide,
  deal: async () => (await import("../../../machines/jobs.js")).deal,
  generate: async () => (await import("../../../machines/jobs.js")).generate,
  prepare: async () => (await import("../../../machines/jobs.js")).prepare,
  judgeAll: async () => (await import("../../../machines/jobs.js")).judgeAll,
  dealDrill: async () => (await import("../../../machines/learn/jobs.js")).dealDrill,
  assess: async () => (await import("../../../machines/learn/jobs.js")).assess,
  digest: async () => (await import("../../../machines/learn/jobs.js")).digest,
  appraise: async () => (await import("../../../machines/editor/jobs.js")).appraise,
  diagnose: async () => (await import("../../../machines/editor/jobs.js")).diagnose,
  answer: async () => (await import("./answer.js")).answer,
};

export const thinker = new Thinker(JOBS, GAMES);
