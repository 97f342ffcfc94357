import { type Standing, standingsOf, triesIn } from "../../events/projections/progress.js";
import { rosterOf } from "../../events/projections/roster.js";
import { attemptsByCategory, medianOf, recordOf, type Stats } from "../../events/projections/stats.js";
import { gamesInTrends, type Trends, trendsOf } from "../../events/projections/trends.js";
import { plural } from "../../games/common/words.js";
import { jsonLine } from "../../games/reading/json.js";
import { GAMES } from "../kits/index.js";
import type { Listing } from "../storage/catalog.js";
import { savedPractice } from "../storage/practice.js";
import { notice, print } from "../terminal/output.js";
import { PROGRESS_HEADINGS, progressCells } from "../terminal/standings.js";
import { asText, columns } from "../terminal/tables.js";
import { secondsText } from "../terminal/time.js";
import { defineCommand, flag, reporting, wantsJson } from "./arguments/options.js";
import { savedGamesWithWarnings } from "./files/saves.js";
import { Reviews } from "./hosting/reviews.js";

const BARS = "▁▂▃▄▅▆▇█";
const THOROUGH_MS = 60_000;

type Line = Stats & Trends;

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
  const rows = records.map(({ game, size, level, trendMistakes, trend3bvPerSecond, trendEfficiency }) => [
    game,
    size,
    level,
    ...[trendMistakes, trend3bvPerSecond, trendEfficiency].map(cell),
  ]);
  return [
    "The latest games: their median, and a bar for each, oldest first",
    ...columns([["game", "size", "level", "mistakes", "3BV/s", "efficiency"], ...rows]),
  ];
}

function progressTable(standings: readonly Standing[]): string[] {
  const rows = standings.map((each) => [each.game.name, each.technique.title, ...progressCells(each, Date.now())]);
  return ["Practice", ...columns([["game", "technique", ...PROGRESS_HEADINGS], ...rows], [2, 3, 4])];
}

async function recordsOf(listings: readonly Listing[], isThorough?: boolean): Promise<Line[]> {
  const [categories, reviews] = [attemptsByCategory(listings), new Reviews(listings)];
  const ids = new Set(categories.flatMap(gamesInTrends).map(({ id }) => id));
  const wanted = listings.filter(({ id, error }) => ids.has(id) && !error);
  if (isThorough) await reviews.thoroughly(wanted, THOROUGH_MS);
  else reviews.quickly(wanted);
  const digests = new Map(wanted.map((listing) => [listing.id, reviews.of(listing)]));
  const left = [...digests.values()].filter((digest) => !digest).length;
  const remedy = isThorough ? "could not be reviewed" : 'there was no time to review; "stats --review" takes the time';
  if (left > 0) notice(`The trends lack ${plural(left, "game")} that ${remedy}.`);
  return categories.map((games) => ({ ...recordOf(games), ...trendsOf(games, (id) => digests.get(id)) }));
}

export const command = defineCommand({
  options: {
    players: flag("List who has solved which Battleships puzzles"),
    review: flag("Take up to a minute to review the games that the trends lack"),
    ...reporting,
  },
  examples: [["$0 stats --players"]],
  async run(argv) {
    const [listings, isJson] = [savedGamesWithWarnings(), wantsJson(argv)];
    if (argv.players) {
      const roster = rosterOf(listings);
      return print(isJson ? roster.players().map(jsonLine).join("") : roster.format());
    }
    const records = await recordsOf(listings, argv.review);
    if (isJson) return print(records.map(jsonLine).join(""));
    if (records.length === 0) {
      notice('No game has been finished yet. "battlesweeper play" starts one.');
      if (listings.some(({ summary }) => summary?.origin === "imported"))
        notice('Imported games are kept out of the records. "battlesweeper logs" lists them.');
    }
    const standings = standingsOf(GAMES, triesIn(savedPractice(notice))).filter(({ seen }) => seen > 0);
    const tables = [
      ...(records.length > 0 ? [timesTable(records), trendsTable(records)] : []),
      ...(standings.length > 0 ? [progressTable(standings)] : []),
    ];
    print(tables.map(asText).join("\n"));
  },
});
