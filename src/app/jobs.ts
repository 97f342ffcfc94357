import type { Job } from "../machines/work.js";
import { deadlineIn } from "../machines/work.js";
import type { Runner } from "./ports.js";

/** Every piece of slow work, by the name under which a thread is asked for it. Each is loaded when it is first wanted. */
const JOBS = {
  advise: async () => (await import("../machines/jobs.js")).advise,
  decide: async () => (await import("../machines/jobs.js")).decide,
  deal: async () => (await import("../machines/jobs.js")).deal,
  generate: async () => (await import("../machines/jobs.js")).generate,
  prepare: async () => (await import("../machines/jobs.js")).prepare,
  judgeAll: async () => (await import("../machines/replay/jobs.js")).judgeAll,
  digest: async () => (await import("../machines/replay/jobs.js")).digest,
  dealDrill: async () => (await import("../machines/learn/jobs.js")).dealDrill,
  assess: async () => (await import("../machines/learn/jobs.js")).assess,
  appraise: async () => (await import("../machines/editor/jobs.js")).appraise,
  feedback: async () => (await import("../machines/editor/jobs.js")).feedback,
  read: async () => (await import("./bringing.js")).read,
  answer: async () => (await import("./solving.js")).answer,
};

export type JobName = keyof typeof JOBS;
type JobOf<Name extends JobName> = Awaited<ReturnType<(typeof JOBS)[Name]>>;
export type JobInput<Name extends JobName> = Parameters<JobOf<Name>>[0];
export type JobOutput<Name extends JobName> = ReturnType<JobOf<Name>>;

export const loadJob = <Name extends JobName>(name: Name) =>
  JOBS[name]() as Promise<Job<JobInput<Name>, JobOutput<Name>>>;

/** Runs every job on this thread. */
export const runHere: Runner = async (name, input, { report = () => {} } = {}) =>
  (await loadJob(name))(input, { deadlineIn, report });
