import type { Attempt } from "../../events/projections/attempts.js";
import { standingsOf, triesIn } from "../../events/projections/progress.js";
import { ratingsIn } from "../../events/projections/rating.js";
import { attemptsByCategory, byCategory, importedIn, recordOf } from "../../events/projections/stats.js";
import { gamesInTrends, trendsOf } from "../../events/projections/trends.js";
import { gameCalled } from "../../games/contract/define.js";
import type { KindOfGame, ProgressReport } from "../../machines/learn/progress.js";
import type { Playing } from "../playing.js";
import type { LookUp } from "./digests.js";
import { canBeReviewed, digestsOf } from "./digests.js";
import type { Practice } from "./practice.js";

/** How long `stats --review` and the page of progress may go on reviewing. */
const THOROUGH_MS = 60_000;

export async function progressReportOf(app: Playing, practice: Practice, lookUp: LookUp): Promise<ProgressReport> {
  const listings = lookUp.listings ?? (await app.saved.whole());
  const games = app.names.map(gameCalled);
  const [own, imported] = [attemptsByCategory(listings), byCategory(importedIn(listings))];
  const ids = new Set([...own, ...imported].flatMap(gamesInTrends).map(({ id }) => id));
  const wanted = listings.filter((listing) => ids.has(listing.id) && canBeReviewed(listing));
  const digests = await digestsOf(app, wanted, { ...lookUp, listings }, THOROUGH_MS);
  const figures = Object.assign({}, ...games.map(({ coach }) => coach?.trends));
  const kindOf = (attempts: readonly Attempt[]): KindOfGame => ({
    ...recordOf(attempts),
    trends: trendsOf(attempts, figures, (id) => digests.get(id)),
  });
  const [events, date] = [await practice.read(), app.clock.date()];
  const tries = triesIn(events, date);
  return {
    date,
    records: own.map(kindOf),
    imported: imported.map(kindOf),
    unreviewed: [...digests.values()].filter((digest) => !digest).length,
    standings: standingsOf(games, tries, date),
    ratings: games
      .map((game) => ({ game: game.name, values: ratingsIn(game, tries).map(({ value }) => value) }))
      .filter(({ values }) => values.length > 1),
  };
}
