import type { Digest } from "../../events/projections/mistakes.js";
import { Refusal } from "../../games/common/refusal.js";
import { gameCalled } from "../../games/contract/define.js";
import type { Playing } from "../playing.js";
import { cacheOf } from "../saving/cache.js";
import type { Listing } from "../saving/saved-games.js";

/** A review that ran out of time is tried again only when there is this much more. */
const MORE_TIME = 1.25;

/** How long reviews may hold up a first screen. Listing many games uses some of that. */
export const momentFor = (listings: readonly unknown[]): number => Math.max(200 - listings.length / 30, 35);
const BRIEF = { ms: 200, mostSteps: 3000 };

interface Reviewed {
  readonly digest?: Digest;
  /** The longest that a review has run without finishing. */
  readonly failedMs?: number;
}

/**
 * Reviews the wanted games for at most `ms`, the shortest first, and remembers what it finds. It gives the digests by
 * id. What is left over waits for the next time.
 */
export async function digestsOf(
  { store, saved, runner, clock }: Playing,
  {
    listings,
    wanted,
    ms,
    signal,
  }: { listings: readonly Listing[]; wanted: readonly Listing[]; ms: number; signal?: AbortSignal },
): Promise<Map<string, Digest | undefined>> {
  const [cache, end] = [await cacheOf<Reviewed>(store.logs, "digests-4"), clock.now() + ms];
  const failedMs = (listing: Listing) => cache.get(listing)?.failedMs ?? 0;
  const steps = ({ summary }: Listing) => summary?.steps ?? 0;
  const isBrief = ms <= BRIEF.ms;
  // Reading a log cannot be interrupted, so a long one is left for when there is time.
  const waiting = wanted.filter(
    (listing) => !cache.get(listing)?.digest && !(isBrief && steps(listing) > BRIEF.mostSteps),
  );
  for (const listing of waiting.sort((a, b) => failedMs(a) - failedMs(b) || steps(a) - steps(b))) {
    // Keys are heard between one game and the next.
    if (!isBrief) await new Promise((resolve) => setTimeout(resolve));
    const left = end - clock.now();
    if (signal?.aborted || left <= failedMs(listing) * MORE_TIME) break;
    try {
      const { started, events } = await saved.load(listing.id);
      const digest = await runner("digest", { log: { started, events }, ms: left }, { signal, isBrief });
      cache.set(listing, digest ? { digest } : { failedMs: left });
    } catch (error) {
      if (!(error instanceof Refusal || signal?.aborted)) throw error;
    }
  }
  cache.save(listings);
  return new Map(wanted.map((listing) => [listing.id, cache.get(listing)?.digest]));
}

export const canBeReviewed = ({ summary, fault }: Listing): boolean =>
  !fault && summary !== undefined && gameCalled(summary.game).coach?.judge !== undefined;
