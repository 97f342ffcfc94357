import { fromPromise } from "xstate";
import type { Dealt, Source } from "../../machines/learn/jobs.js";
import type { Runner } from "../ports.js";

const keyOf = (source: Source) => ("technique" in source ? JSON.stringify(source) : undefined);

/** Deals drills, and makes the next while the player is busy with this one, so that it comes at once. */
export function dealer(runner: Runner) {
  let ahead: { readonly key?: string; readonly dealt: Promise<Dealt> } | undefined;
  return {
    actor: fromPromise<Dealt, Source>(({ input, signal }) =>
      ahead?.key !== undefined && ahead.key === keyOf(input) ? ahead.dealt : runner("dealDrill", input, { signal }),
    ),
    dealAhead(source: Source): void {
      if (ahead?.key === keyOf(source)) return;
      ahead = { key: keyOf(source), dealt: runner("dealDrill", source) };
      // A failure matters only if the drill comes to be wanted.
      ahead.dealt.catch(() => {});
    },
  };
}
