/**
 * Returns true once time is up. Games are given one because they may not read a clock. It may also throw, to cancel the
 * work, so long work must call it often, and must leave nothing shared half changed.
 */
export type Deadline = () => boolean;

export const NO_DEADLINE: Deadline = () => false;

/**
 * Runs out once it has been called so many times, or when `deadline` does. Unlike time, a count is the same on any
 * machine. An effort that is given "in deadline checks" is a number to pass to this.
 */
export function afterChecks(checks: number, deadline = NO_DEADLINE): Deadline {
  let asked = 0;
  return () => deadline() || ++asked > checks;
}
