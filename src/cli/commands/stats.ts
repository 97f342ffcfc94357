import { rosterOf, type Stats, statsOf } from "../../events/stats.js";
import { jsonLine } from "../../games/json.js";
import { notice, print } from "../terminal/output.js";
import { asText, columns } from "../terminal/tables.js";
import { secondsText } from "../terminal/time.js";
import * as options from "./shared/options.js";
import { savedGames } from "./shared/saves.js";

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

export function stats(argv: options.Arguments<typeof options.stats>): void {
  const isJson = options.wantsJson(argv);
  if (argv.players) {
    const roster = rosterOf(savedGames());
    print(isJson ? roster.players().map(jsonLine).join("") : roster.format());
    return;
  }
  const records = statsOf(savedGames());
  const heading = ["game", "size", "level", "played", "won", "aided", "streak", "best", "median", "trend"];
  if (isJson) print(records.map(jsonLine).join(""));
  else if (records.length === 0) notice('No game has been finished yet. "battlesweeper play" starts one.');
  else print(asText(columns([heading, ...records.map(toRow)], [3, 4, 5, 6, 7, 8])));
}
