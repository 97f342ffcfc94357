import { statSync } from "node:fs";
import { type Digest, digestOf } from "../../../events/projections/mistakes.js";
import { isUsersFault } from "../../errors.js";
import { GAMES } from "../../kits/index.js";
import { Cache } from "../../storage/cache.js";
import type { Listing } from "../../storage/catalog.js";
import { loadLog } from "../../storage/logs.js";
import { now } from "../../terminal/time.js";
import { logFolder } from "../files/saves.js";
import { thinker } from "./jobs.js";

/** A quick pass has what is left of a moment once the games are listed, so that a first screen is never late. */
const QUICK = { ms: 200, msToListGame: 0.033, leastMs: 35, mostBytes: 200_000 };
const MORE_TIME = 1.25;

interface Reviewed {
  readonly digest?: Digest;
  /** The longest that a review has run without finishing. */
  readonly failedMs?: number;
}

const OUT_OF_TIME = Symbol("out of time");

/** The processor's time, in milliseconds, so that a busy machine does not make a game seem slow for good. */
function worked(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/**
 * Reviews saved games within a bound, and remembers what it found. What is left over waits for the next run.
 */
export class Reviews {
  readonly #listings: readonly Listing[];
  readonly #digests = new Cache<Reviewed>(logFolder(), "digests-2");

  constructor(listings: readonly Listing[]) {
    this.#listings = listings;
  }

  of(listing: Listing): Digest | undefined {
    return this.#digests.get(listing.id, listing.stamp)?.digest;
  }

  /** On this thread. */
  quickly(wanted: readonly Listing[]): void {
    const end = worked() + Math.max(QUICK.ms - QUICK.msToListGame * this.#listings.length, QUICK.leastMs);
    const deadline = () => {
      if (worked() > end) throw OUT_OF_TIME;
      return false;
    };
    const timeForMove = () => {
      deadline();
      return deadline;
    };
    for (const listing of this.#queue(wanted, () => end - worked())) {
      const started = worked();
      try {
        // Reading a log cannot be interrupted.
        if (statSync(listing.path).size > QUICK.mostBytes) continue;
        this.#digests.set(listing.id, listing.stamp, { digest: digestOf(loadLog(listing.path, GAMES), timeForMove) });
      } catch (error) {
        if (error === OUT_OF_TIME) this.#digests.set(listing.id, listing.stamp, { failedMs: worked() - started });
        else if (!isUsersFault(error)) throw error;
      }
    }
    this.#digests.save(this.#listings);
  }

  /** On another thread, where it need be. */
  async thoroughly(wanted: readonly Listing[], ms: number, cancel?: AbortSignal): Promise<void> {
    const [end, timeout] = [now() + ms, AbortSignal.timeout(ms)];
    const signal = AbortSignal.any(cancel ? [timeout, cancel] : [timeout]);
    for (const listing of this.#queue(wanted, () => end - now())) {
      // Keys are heard between one game and the next.
      await new Promise(setImmediate);
      if (signal.aborted) break;
      const began = now();
      try {
        const { game, started, events } = loadLog(listing.path, GAMES);
        this.#digests.set(listing.id, listing.stamp, {
          digest: await thinker.think("digest", { game, started, events }, { signal }),
        });
      } catch (error) {
        if (timeout.aborted) this.#digests.set(listing.id, listing.stamp, { failedMs: now() - began });
        else if (!signal.aborted && !isUsersFault(error)) throw error;
      }
    }
    this.#digests.save(this.#listings);
  }

  /** The shortest first. One that ran out of time is tried again only with more, and last, so it holds nothing up. */
  *#queue(wanted: readonly Listing[], msLeft: () => number): Generator<Listing> {
    const failedMs = (listing: Listing) => this.#digests.get(listing.id, listing.stamp)?.failedMs ?? 0;
    const steps = ({ summary }: Listing) => summary?.steps ?? 0;
    const waiting = [...new Set(wanted)].filter((listing) => !this.of(listing));
    for (const listing of waiting.sort((a, b) => failedMs(a) - failedMs(b) || steps(a) - steps(b)))
      if (msLeft() > failedMs(listing) * MORE_TIME) yield listing;
  }
}
