/**
 * Says when time is up. Games are handed one because they may not read a clock. It may throw, to stop the work
 * outright, so long work asks it often and keeps nothing half-changed outside itself.
 */
export type Deadline = () => boolean;

export const NO_DEADLINE: Deadline = () => false;

/** A deadline that counts how often it is asked, for work whose result must not depend on the machine. */
export function afterChecks(checks: number): Deadline {
  let asked = 0;
  return () => ++asked > checks;
}
