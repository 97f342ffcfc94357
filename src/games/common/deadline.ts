/**
 * Says when time is up. Games are handed one because they may not read a clock. It may throw, to stop the work
 * outright, so long work asks it often and keeps nothing half-changed outside itself.
 */
export type Deadline = () => boolean;

export const NO_DEADLINE: Deadline = () => false;

/** Runs out once it has been asked so many times, or when `deadline` does. Unlike time, a count is the same on any machine. */
export function afterChecks(checks: number, deadline = NO_DEADLINE): Deadline {
  let asked = 0;
  return () => deadline() || ++asked > checks;
}
