import { canBeReviewed, digestsOf, momentFor } from "../../app/learning/digests.js";
import { secondsText } from "../../app/pages/time.js";
import type { Listing } from "../../app/saving/saved-games.js";
import { type Standing, standingsOf, triesIn } from "../../events/projections/progress.js";
import { rosterOf } from "../../events/projections/roster.js";
import { attemptsByCategory, medianOf, recordOf, type Stats } from "../../events/projections/stats.js";
import type { Trend } from "../../events/projections/trends.js";
import { gamesInTrends, trendsOf } from "../../events/projections/trends.js";
import { capitalised, plural } from "../../games/common/words.js";
import { jsonLine } from "../../games/reading/json.js";
import { GAMES } from "../installed.js";
import { notice, print } from "../terminal/output.js";
import { PROGRESS_HEADINGS, progressCells } from "../terminal/standings.js";
import { asText, columns } from "../terminal/tables.js";
import { defineCommand, flag, reporting, wantsJson } from "./arguments/options.js";
import { app, printNotices } from "./hosting/app.js";
import { savedGamesWithWarnings } from "./hosting/saves.js";

const BARS = "▁▂▃▄▅▆▇█";
const THOROUGH_MS = 60_000;

type Line = Stats & { readonly trends: readonly Trend[] };

const known = (values: readonly (number | null)[]) => values.filter((value) => value !== null);

/** A bar for each value, from the least of them to the most. */
function trend(values: readonly (number | null)[]): string {
  const [least, most] = [Math.min(...known(values)), Math.max(...known(values))];
  const barOf = (value: number) => BARS[Math.round(((value - least) / (most - least || 1)) * (BARS.length - 1))];
  return values.map((value) => (value === null ? "·" : barOf(value))).join("");
}

function timesTable(records: readonly Line[]): string[] {
  const time = (ms: number | null) => (ms === null ? "-" : secondsText(ms));
  const rows = records.map(({ game, size, level, played, won, aided, streak, bestMs, medianMs, trendMs }) => [
    ...[game, size, level, played, won, aided, streak].map(String),
    ...[bestMs, medianMs].map(time),
    trend(trendMs),
  ]);
  const heading = ["game", "size", "level", "played", "won", "aided", "streak", "best", "median", "trend"];
  return columns([heading, ...rows], [3, 4, 5, 6, 7, 8]);
}

function trendsTable(records: readonly Line[]): string[] {
  const cell = (values: readonly (number | null)[]) => {
    const median = medianOf(known(values));
    return values.length > 0
      ? `${`${median === null ? "-" : Number(median.toFixed(2))}`.padStart(4)} ${trend(values)}`
      : "";
  };
  const rows = records.map(({ game, size, level, trends }) => [
    game,
    size,
    level,
    ...trends.map(({ values }) => cell(values)),
  ]);
  return [
    "The latest games: their median, and a bar for each, oldest first",
    ...columns([["game", "size", "level", ...records[0].trends.map(({ label }) => label)], ...rows]),
  ];
}

function progressTable(standings: readonly Standing[]): string[] {
  const rows = standings.map((each) => [each.game.name, each.technique.title, ...progressCells(each, Date.now())]);
  return ["Practice", ...columns([["game", "technique", ...PROGRESS_HEADINGS], ...rows], [2, 3, 4])];
}

async function recordsOf(listings: readonly Listing[], isThorough?: boolean): Promise<Line[]> {
  const categories = attemptsByCategory(listings);
  const ids = new Set(categories.flatMap(gamesInTrends).map(({ id }) => id));
  const wanted = listings.filter((listing) => ids.has(listing.id) && canBeReviewed(listing));
  const digests = await digestsOf(app, { listings, wanted, ms: isThorough ? THOROUGH_MS : momentFor(listings) });
  const figures = Object.assign({}, ...GAMES.map(({ coach }) => coach?.trends));
  const left = [...digests.values()].filter((digest) => !digest).length;
  const remedy = isThorough ? "could not be reviewed" : 'there was no time to review; "stats --review" takes the time';
  if (left > 0) notice(`The trends lack ${plural(left, "game")} that ${remedy}.`);
  return categories.map((games) => ({ ...recordOf(games), trends: trendsOf(games, figures, (id) => digests.get(id)) }));
}

const toJson = ({ trends, ...record }: Line) =>
  jsonLine({ ...record, ...Object.fromEntries(trends.map(({ key, values }) => [`trend${capitalised(key)}`, values])) });

export const command = defineCommand({
  options: {
    players: flag("List who has solved which Battleships puzzles"),
    review: flag("Take up to a minute to review the games that the trends lack"),
    ...reporting,
  },
  examples: [["$0 stats --players"]],
  async run(argv) {
    const [listings, isJson] = [await savedGamesWithWarnings(), wantsJson(argv)];
    if (argv.players) {
      const roster = rosterOf(listings);
      return print(isJson ? roster.players().map(jsonLine).join("") : roster.format());
    }
    const records = await recordsOf(listings, argv.review);
    if (isJson) return print(records.map(toJson).join(""));
    if (records.length === 0) {
      notice('No game has been finished yet. "battlesweeper play" starts one.');
      if (listings.some(({ summary }) => summary?.origin === "imported"))
        notice('Imported games are kept out of the records. "battlesweeper logs" lists them.');
    }
    printNotices();
    const standings = standingsOf(GAMES, triesIn(await (await app.pages()).learning.practice()), Date.now()).filter(
      ({ seen }) => seen > 0,
    );
    const tables = [
      ...(records.length > 0 ? [timesTable(records), trendsTable(records)] : []),
      ...(standings.length > 0 ? [progressTable(standings)] : []),
    ];
    print(tables.map(asText).join("\n"));
  },
});
