import { fromPromise } from "xstate";
import type { Dealt, Source } from "../../machines/learn/jobs.js";
import type { Runner } from "../ports.js";

/** Deals drills, and makes the next while the player is busy with this one, so that it comes at once. */
export function dealer(runner: Runner) {
  let ahead: { readonly key: string; readonly dealt: Promise<Dealt> } | undefined;
  return {
    dealDrill: fromPromise<Dealt, Source>(({ input, signal }) =>
      ahead?.key === JSON.stringify(input)
        ? ahead.dealt
        : runner("dealDrill", input, { signal, isBrief: "technique" in input }),
    ),
    prepare(source: Source): void {
      const key = JSON.stringify(source);
      if (ahead?.key === key) return;
      ahead = { key, dealt: runner("dealDrill", source) };
      // A failure matters only if the drill comes to be wanted.
      ahead.dealt.catch(() => {});
    },
  };
}
