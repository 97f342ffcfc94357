import type { AnyEventObject } from "xstate";
import type { LogStore } from "../events/store/store.js";
import type { JobInput, JobName, JobOutput } from "./jobs.js";
import type { Notices } from "./saving/notices.js";
// What the application needs of the world. Each shell has its own of these.

/** The logs of one kind. A failure is a Refusal that says its cause. */
export interface Shelf extends LogStore {
  /** What a message calls a log, if not its id. */
  nameOf?(id: string): string;
  /** Keeps what has been worked out from the logs. It only saves time, so it may be lost, and neither call fails. */
  recall?(name: string): Promise<string | undefined>;
  remember?(name: string, text: string): Promise<void>;
  /** Claims a log for this window until `release` is called or the window dies. It gives nothing if another has it. */
  hold?(id: string): Promise<{ release(): void } | undefined>;
}

export const SHELVES = ["logs", "practice", "edits"] as const;
export type Store = Readonly<Record<(typeof SHELVES)[number], Shelf>>;

export const storeOf = (shelf: (name: keyof Store) => Shelf): Store =>
  Object.fromEntries(SHELVES.map((name) => [name, shelf(name)])) as Store;

export interface Errand {
  /** Aborting stops the work, wherever it has got to. */
  readonly signal?: AbortSignal;
  readonly report?: (event: AnyEventObject) => void;
  /** Set if the job is known to be short, so that starting a thread for it would not pay. */
  readonly isBrief?: boolean;
}

/** Runs a job of the table where it will not keep the player waiting. */
export type Runner = <Name extends JobName>(
  name: Name,
  input: JobInput<Name>,
  errand?: Errand,
) => Promise<JobOutput<Name>>;

export interface Clock {
  /** Milliseconds from any start. It never goes back. */
  now(): number;
  /** Milliseconds since 1970. The user may set it to anything. */
  date(): number;
}

export const SYSTEM_CLOCK: Clock = { now: () => performance.now(), date: () => Date.now() };

/** What the parts of the application share. */
export interface Ports {
  /** The names of the games, in the order that they are offered. */
  readonly names: readonly string[];
  readonly store: Store;
  readonly runner: Runner;
  readonly clock: Clock;
  readonly notices: Notices;
}
