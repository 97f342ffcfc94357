import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";

/** Gives a call that draws the component again, for a change in something that it does not hold. */
export function useRedraw(): () => void {
  const [, setLatest] = useState<object>();
  return () => setLatest({});
}

/** When the `board` changes, what is around it follows a frame later, so as not to hold up the cell that was pressed. */
export function AfterBoard({ board, children }: { board: object; children: VNode }) {
  const [shown, show] = useState({ board, children });
  useEffect(() => show({ board, children }), [children]);
  return shown.board === board ? children : shown.children;
}
