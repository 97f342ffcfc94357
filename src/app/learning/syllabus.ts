import { gamesToSearch, scheduleMistakes } from "../../events/projections/mistakes.js";
import { primedIn, standingsOf, triesIn } from "../../events/projections/progress.js";
import { ratingsIn, UNRATED } from "../../events/projections/rating.js";
import { gameCalled } from "../../games/contract/define.js";
import type { Syllabus } from "../../machines/learn/course.js";
import type { Playing } from "../playing.js";
import type { LookUp } from "./digests.js";
import { canBeReviewed, digestsOf } from "./digests.js";
import type { Practice } from "./practice.js";

/** How long a player who has asked for their mistakes is kept waiting for reviews. */
const THOROUGH_MS = 3000;

/** What the practice logs and the reviews of the latest games say that the player knows, and should practise. */
export async function syllabusOf(app: Playing, practice: Practice, lookUp: LookUp): Promise<Syllabus> {
  const listings = lookUp.listings ?? (await app.saved.whole());
  const [games, events, date] = [app.names.map(gameCalled), await practice.read(), app.clock.date()];
  const tries = triesIn(events, date);
  const wanted = gamesToSearch(listings.filter(canBeReviewed), tries, date);
  const digests = await digestsOf(app, wanted, { ...lookUp, listings }, THOROUGH_MS);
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
