import { techniqueEntry } from "../../app/pages/courses.js";
import { PROGRESS_HEADINGS } from "../../app/pages/list.js";
import { secondsText } from "../../app/pages/time.js";
import { medianOf } from "../../events/projections/stats.js";
import type { KindOfGame, ProgressReport } from "../../machines/learn/progress.js";
import { columns } from "./tables.js";

const BARS = "▁▂▃▄▅▆▇█";

const RATINGS_SHOWN = 40;

const known = (values: readonly (number | null)[]) => values.filter((value) => value !== null);

/** A bar for each value, from the least of them to the most. */
function trend(values: readonly (number | null)[]): string {
  const [least, most] = [Math.min(...known(values)), Math.max(...known(values))];
  const barOf = (value: number) => BARS[Math.round(((value - least) / (most - least || 1)) * (BARS.length - 1))];
  return values.map((value) => (value === null ? "·" : barOf(value))).join("");
}

function timesTable(records: readonly KindOfGame[]): string[] {
  const time = (ms: number | null) => (ms === null ? "-" : secondsText(ms));
  const rows = records.map(({ game, size, level, played, won, aided, streak, bestMs, medianMs, trendMs }) => [
    ...[game, size, level, played, won, aided, streak].map(String),
    ...[bestMs, medianMs].map(time),
    trend(trendMs),
  ]);
  const heading = ["game", "size", "level", "played", "won", "aided", "streak", "best", "median", "trend"];
  return columns([heading, ...rows], [3, 4, 5, 6, 7, 8]);
}

function trendsTable(records: readonly KindOfGame[], heading: string): string[] {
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
    `${heading}: their median, and a bar for each, oldest first`,
    ...columns([["game", "size", "level", ...records[0].trends.map(({ label }) => label)], ...rows]),
  ];
}

function practiceTable({ standings, date }: ProgressReport): string[] {
  const rows = standings
    .filter(({ seen }) => seen > 0)
    .map((standing) => {
      const { label, figures = [] } = techniqueEntry(standing, date);
      return [standing.game, label, ...figures];
    });
  return rows.length > 0
    ? ["Practice", ...columns([["game", "technique", ...PROGRESS_HEADINGS], ...rows], [2, 3, 4])]
    : [];
}

function ratingsTable({ ratings }: ProgressReport): string[] {
  const rows = ratings.map(({ game, values }) => [
    game,
    `${values.length - 1}`,
    `${values.at(-1)}`,
    trend(values.slice(-RATINGS_SHOWN)),
  ]);
  return rows.length > 0 ? ["The trainer", ...columns([["game", "drills", "rating", "trend"], ...rows], [1, 2])] : [];
}

/** The tables that have anything in them, each as its lines. */
export function statsTables(report: ProgressReport): string[][] {
  const { records, imported } = report;
  return [
    ...(records.length > 0 ? [timesTable(records), trendsTable(records, "The latest games")] : []),
    ...(imported.length > 0
      ? [["Imported games", ...timesTable(imported)], trendsTable(imported, "The latest imported games")]
      : []),
    practiceTable(report),
    ratingsTable(report),
  ].filter((table) => table.length > 0);
}
