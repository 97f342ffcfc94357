import { statSync } from "node:fs";
import { type Digest, digestOf } from "../../../events/mistakes.js";
import { GAMES } from "../../kits/index.js";
import type { Listing } from "../../storage/catalog.js";
import { Digests } from "../../storage/digests.js";
import { loadLog } from "../../storage/logs.js";
import { now } from "../../terminal/time.js";
import { thinker } from "./jobs.js";
import { logFolder } from "./saves.js";

/** A quick pass lasts until the program is this old, so that its first screen is not late, or else for the least time. */
const QUICK = { untilMs: 240, leastMs: 50, mostBytes: 200_000 };
const THOROUGH_MS = 5000;
const MORE_TIME = 1.25;

const OUT_OF_TIME = Symbol("out of time");

/**
 * Reviews saved games within a bound, and remembers what it found. What is left over waits for the next run. A game
 * whose review fails is left over too, so that it cannot take the records with it; the `review` command says why.
 */
export class Reviews {
  readonly #listings: readonly Listing[];
  readonly #digests = new Digests(logFolder());

  constructor(listings: readonly Listing[]) {
    this.#listings = listings;
  }

  of(listing: Listing): Digest | undefined {
    return this.#digests.of(listing).digest;
  }

  /** On this thread. */
  quickly(wanted: readonly Listing[]): void {
    const end = Math.max(QUICK.untilMs, now() + QUICK.leastMs);
    const deadline = () => {
      if (now() > end) throw OUT_OF_TIME;
      return false;
    };
    const timeForMove = () => {
      deadline();
      return deadline;
    };
    for (const listing of this.#queue(wanted, end)) {
      const started = now();
      try {
        // Reading a log cannot be interrupted.
        if (statSync(listing.path).size > QUICK.mostBytes) continue;
        this.#digests.keep(listing, { digest: digestOf(loadLog(listing.path, GAMES), timeForMove) });
      } catch (error) {
        if (error === OUT_OF_TIME) this.#digests.keep(listing, { failedMs: now() - started });
      }
    }
    this.#digests.save(this.#listings);
  }

  /** On another thread, where it need be. */
  async thoroughly(wanted: readonly Listing[], cancel?: AbortSignal): Promise<void> {
    const [end, timeout] = [now() + THOROUGH_MS, AbortSignal.timeout(THOROUGH_MS)];
    const signal = AbortSignal.any(cancel ? [timeout, cancel] : [timeout]);
    for (const listing of this.#queue(wanted, end)) {
      if (signal.aborted) break;
      const began = now();
      try {
        const { game, started, events } = loadLog(listing.path, GAMES);
        this.#digests.keep(listing, { digest: await thinker.think("digest", { game, started, events }, { signal }) });
      } catch {
        if (timeout.aborted) this.#digests.keep(listing, { failedMs: now() - began });
      }
    }
    this.#digests.save(this.#listings);
  }

  /** A game that ran out of time is tried again only with more, and after the others, so it never holds them up. */
  *#queue(wanted: readonly Listing[], end: number): Generator<Listing> {
    const failedMs = (listing: Listing) => this.#digests.of(listing).failedMs ?? 0;
    const waiting = [...new Set(wanted)].filter((listing) => !this.of(listing));
    for (const listing of waiting.sort((a, b) => failedMs(a) - failedMs(b)))
      if (end - now() > failedMs(listing) * MORE_TIME) yield listing;
  }
}
