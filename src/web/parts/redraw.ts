import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";

/** Gives a call that draws the component again, for a change in something that it does not hold. */
export function useRedraw(): () => void {
  const [, setLatest] = useState<object>();
  return () => setLatest({});
}

/** Follows each change only once its frame is on the screen, so as not to hold up the cell that was pressed. */
export function AfterFrame({ children }: { children: VNode }) {
  const [shown, show] = useState(children);
  useEffect(() => show(children), [children]);
  return shown;
}
