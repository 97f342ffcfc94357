import type { Digest } from "../../events/projections/mistakes.js";
import { Refusal } from "../../games/common/refusal.js";
import { gameCalled } from "../../games/contract/define.js";
import type { Playing } from "../playing.js";
import { cacheOf } from "../saving/cache.js";
import type { Listing } from "../saving/saved-games.js";

/** A review that ran out of time is tried again only when there is this much more. */
const MORE_TIME = 1.25;

/** Reading a log cannot be interrupted, so one with more steps than this waits until there is time. */
const MOST_STEPS_IN_A_MOMENT = 3000;

/** How long reviews may hold up a first screen. Listing many games uses some of that. */
const momentFor = (listings: readonly Listing[]): number => Math.max(200 - listings.length / 30, 35);

export interface LookUp {
  /** Unless it is thorough, a look-up takes a moment at most, and leaves out the games that it cannot review by then. */
  readonly isThorough?: boolean;
  /** The saved games, if they have been listed already. */
  readonly listings?: readonly Listing[];
  readonly signal?: AbortSignal;
}

interface Reviewed {
  readonly digest?: Digest;
  /** The longest that a review has run without finishing. */
  readonly failedMs?: number;
}

/**
 * Reviews the wanted games while there is time, the shortest first, and remembers what it finds. It gives the digests by
 * id. What is left over waits for the next time.
 */
export async function digestsOf(
  { store, saved, runner, clock }: Playing,
  wanted: readonly Listing[],
  { listings = [], isThorough, signal }: LookUp,
  thoroughMs: number,
): Promise<Map<string, Digest | undefined>> {
  const cache = await cacheOf<Reviewed>(store.logs, "digests-4");
  const [isBrief, end] = [!isThorough, clock.now() + (isThorough ? thoroughMs : momentFor(listings))];
  const failedMs = (listing: Listing) => cache.get(listing)?.failedMs ?? 0;
  const steps = ({ summary }: Listing) => summary?.steps ?? 0;
  const waiting = wanted.filter(
    (listing) => !cache.get(listing)?.digest && !(isBrief && steps(listing) > MOST_STEPS_IN_A_MOMENT),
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
