import { afterChecks, type Deadline } from "../../../common/deadline.js";

/** A deadline that also runs out after so many checks. */
export function within(checks: number, deadline: Deadline): Deadline {
  const isSpent = afterChecks(checks);
  return () => deadline() || isSpent();
}
