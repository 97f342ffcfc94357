import { useState } from "preact/hooks";

/** Gives a call that draws the component again, for a change in something that it does not hold. */
export function useRedraw(): () => void {
  const [, setLatest] = useState<object>();
  return () => setLatest({});
}
