import { rosterOf, type Stats, statsOf } from "../../events/stats.js";
import { jsonLine } from "../../games/json.js";
import { notice, print } from "../terminal/output.js";
import { asText, columns } from "../terminal/tables.js";
import { secondsText } from "../terminal/time.js";
import { defineCommand, flag, reporting, wantsJson } from "./shared/options.js";
import { savedGamesWithWarnings } from "./shared/saves.js";

const BARS = "▁▂▃▄▅▆▇█";

/** A lower bar is a faster win. */
function trend(times: readonly number[]): string {
  const [least, most] = [Math.min(...times), Math.max(...times)];
  return times.map((ms) => BARS[Math.round(((ms - least) / (most - least || 1)) * (BARS.length - 1))]).join("");
}

function toRow({ game, size, level, played, won, aided, streak, bestMs, medianMs, trendMs }: Stats): string[] {
  const time = (ms: number | null) => (ms === null ? "-" : secondsText(ms));
  return [game, size, level, ...[played, won, aided, streak].map(String), time(bestMs), time(medianMs), trend(trendMs)];
}

export const command = defineCommand({
  options: { players: flag("List who has solved which Battleships puzzles"), ...reporting },
  examples: [["$0 stats --players"]],
  run(argv) {
    const [listings, isJson] = [savedGamesWithWarnings(), wantsJson(argv)];
    if (argv.players) {
      const roster = rosterOf(listings);
      return print(isJson ? roster.players().map(jsonLine).join("") : roster.format());
    }
    const records = statsOf(listings);
    const heading = ["game", "size", "level", "played", "won", "aided", "streak", "best", "median", "trend"];
    if (isJson) print(records.map(jsonLine).join(""));
    else if (records.length === 0) notice('No game has been finished yet. "battlesweeper play" starts one.');
    else print(asText(columns([heading, ...records.map(toRow)], [3, 4, 5, 6, 7, 8])));
  },
});
