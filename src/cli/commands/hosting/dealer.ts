import { fromPromise } from "xstate";
import type { Dealt, Source } from "../../../machines/learn/jobs.js";
import { thinker } from "./jobs.js";

const keyOf = (source: Source) => ("technique" in source ? JSON.stringify({ ...source, game: undefined }) : undefined);

/** Deals drills, and makes the next while the player is busy with this one, so that it comes at once. */
export function dealer() {
  let ahead: { readonly key?: string; readonly dealt: Promise<Dealt> } | undefined;
  return {
    actor: fromPromise<Dealt, Source>(({ input, signal }) =>
      ahead?.key !== undefined && ahead.key === keyOf(input)
        ? ahead.dealt
        : thinker.think("dealDrill", input, { signal }),
    ),
    dealAhead(source: Source): void {
      if (ahead?.key === keyOf(source)) return;
      ahead = { key: keyOf(source), dealt: thinker.think("dealDrill", source) };
      // A failure matters only if the drill comes to be wanted.
      ahead.dealt.catch(() => {});
    },
  };
}
