import { join } from "node:path";
import type { Digest } from "../../events/mistakes.js";
import { readCache, writeCache } from "./cache.js";
import type { Listing } from "./catalog.js";

const CACHE_NAME = ".digests-2.json";

interface Cached {
  readonly stamp?: string;
  readonly digest?: Digest;
  /** The longest that a review of it has run without finishing. */
  readonly failedMs?: number;
}

/** What the reviews of the games in a folder found, cached by each file's stamp. */
export class Digests {
  readonly #path: string;
  readonly #cache: Record<string, Cached | undefined>;
  #isStale = false;

  constructor(folder: string) {
    this.#path = join(folder, CACHE_NAME);
    this.#cache = readCache<Cached>(this.#path);
  }

  of({ id, stamp }: Listing): Omit<Cached, "stamp"> {
    const cached = this.#cache[id];
    return cached && cached.stamp === stamp ? cached : {};
  }

  keep({ id, stamp }: Listing, found: Omit<Cached, "stamp">): void {
    this.#cache[id] = { stamp, ...found };
    this.#isStale = true;
  }

  /** `listings` are all the games that there still are. */
  save(listings: readonly Listing[]): void {
    if (!this.#isStale) return;
    this.#isStale = false;
    const kept = listings.flatMap(({ id }) => (this.#cache[id] ? [[id, this.#cache[id]] as const] : []));
    writeCache(this.#path, Object.fromEntries(kept));
  }
}
