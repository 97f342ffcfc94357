import { gamesToSearch, scheduleMistakes } from "../../events/projections/mistakes.js";
import { primedIn, standingsOf, triesIn } from "../../events/projections/progress.js";
import { ratingsIn, UNRATED } from "../../events/projections/rating.js";
import { gameCalled } from "../../games/contract/define.js";
import type { Syllabus } from "../../machines/learn/course.js";
import type { Playing } from "../playing.js";
import type { Listing } from "../saving/saved-games.js";
import { canBeReviewed, digestsOf } from "./digests.js";
import type { Practice } from "./practice.js";

/** How long a player who has asked for their mistakes is kept waiting for reviews. */
const THOROUGH_MS = 3000;

export interface LookUp {
  /** Without it the look-up takes a moment at most, and leaves out the games that it has no time to review. */
  readonly isThorough?: boolean;
  /** The saved games, if they have been listed already. */
  readonly listings?: readonly Listing[];
  readonly signal?: AbortSignal;
}

/** What the practice logs and the reviews of the latest games say that the player knows, and should practise. */
export async function syllabusOf(app: Playing, practice: Practice, lookUp: LookUp): Promise<Syllabus> {
  const { isThorough, signal, listings = await app.saved.whole() } = lookUp;
  const [games, events, date] = [app.names.map(gameCalled), await practice.read(), app.clock.date()];
  const tries = triesIn(events, date);
  const wanted = gamesToSearch(listings.filter(canBeReviewed), tries, date);
  const digests = await digestsOf(app, {
    listings,
    wanted,
    patienceMs: isThorough ? THOROUGH_MS : undefined,
    signal,
  });
  const reviewed = wanted.map((listing) => ({ ...listing, digest: digests.get(listing.id) }));
  return {
    date,
    standings: standingsOf(games, tries, date),
    ratings: Object.fromEntries(games.map((game) => [game.name, ratingsIn(game, tries).at(-1) ?? UNRATED])),
    primed: primedIn(events),
    mistakes: scheduleMistakes(reviewed, tries, date),
    unreviewed: reviewed.filter(({ digest }) => !digest).length,
  };
}
