import { capitalised, plural } from "../../games/common/words.js";
import { gameCalled } from "../../games/contract/define.js";
import type { KindOfGame, ProgressReport } from "../../machines/learn/progress.js";
import type { CourseEntry } from "./courses.js";
import { techniqueEntry } from "./courses.js";
import { secondsText } from "./time.js";
/** A series to plot, oldest first. A game that has no review yet is null. */
export interface Plot {
  readonly title: string;
  /** From 0 at the foot of the plot to 1 at its top. */
  readonly heights: readonly (number | null)[];
  /** Counts are drawn as bars from zero, and all else as a line. */
  readonly isCount: boolean;
  /** The latest value, and those at the foot and the top of the plot. */
  readonly latest: string;
  readonly least: string;
  readonly most: string;
  /** The same in words, for those who cannot see it. */
  readonly description: string;
}

/** One kind of game, or one game's trainer. */
export interface ProgressCard {
  readonly game: string;
  readonly title: string;
  readonly subtitle: string;
  readonly figures: readonly { readonly label: string; readonly value: string }[];
  readonly plots: readonly Plot[];
}

export interface ProgressPage {
  readonly title: string;
  readonly notes: readonly string[];
  readonly sections: readonly { readonly title: string; readonly cards: readonly ProgressCard[] }[];
  /** Those that have been practised, with what is due first and what is strong last. */
  readonly techniques: readonly CourseEntry[];
}

const MOST_RATINGS_PLOTTED = 60;
/** A description reads out this many of the latest values. */
const MOST_DESCRIBED = 12;

const numberText = (value: number) => `${Number(value.toFixed(2))}`;

/** One value makes no trend. */
function plotsOf(title: string, values: readonly (number | null)[], textOf = numberText, isCount = false): Plot[] {
  const known = values.filter((value) => value !== null);
  if (known.length < 2) return [];
  const [low, high] = [isCount ? 0 : Math.min(...known), Math.max(...known)];
  const [latest, least, most] = [known[known.length - 1], low, high].map(textOf);
  const heights = values.map((value) => (value === null ? null : (value - low) / (high - low || 1)));
  const description = `${title}, oldest first: ${known.slice(-MOST_DESCRIBED).map(textOf).join(", ")}`;
  return [{ title, heights, isCount, latest, least, most, description }];
}

function recordCard({
  game,
  size,
  level,
  played,
  won,
  streak,
  bestMs,
  medianMs,
  trendMs,
  trends,
}: KindOfGame): ProgressCard {
  const time = (ms: number | null) => (ms === null ? "–" : secondsText(ms));
  return {
    game,
    title: gameCalled(game).title,
    subtitle: [...new Set([size, level])].join(" · "),
    figures: [
      { label: "won", value: `${won}/${played}` },
      { label: "streak", value: `${streak}` },
      { label: "best", value: time(bestMs) },
      { label: "median", value: time(medianMs) },
    ],
    plots: [
      ...plotsOf("Time", trendMs, secondsText),
      ...trends.flatMap(({ key, label, values }) =>
        plotsOf(capitalised(label), values, numberText, key === "mistakes"),
      ),
    ],
  };
}

const ratingCard = ({ game, values }: ProgressReport["ratings"][number]): ProgressCard => ({
  game,
  title: gameCalled(game).title,
  subtitle: plural(values.length - 1, "drill"),
  figures: [
    { label: "rating", value: `${values.at(-1)}` },
    { label: "highest", value: `${values.reduce((most, value) => Math.max(most, value))}` },
  ],
  plots: plotsOf("Rating", values.slice(-MOST_RATINGS_PLOTTED)),
});

export function progressPage({
  date,
  records,
  imported,
  unreviewed,
  standings,
  ratings,
}: ProgressReport): ProgressPage {
  const sections = [
    { title: "The trainer", cards: ratings.map(ratingCard) },
    { title: "Records", cards: records.map(recordCard) },
    { title: "Imported games", cards: imported.map(recordCard) },
  ].filter(({ cards }) => cards.length > 0);
  const rankOf = ({ isDue, isDone }: CourseEntry) => Number(isDone) - Number(isDue);
  const techniques = standings
    .filter(({ success }) => success !== null)
    .map((standing) => techniqueEntry(standing, date))
    .sort((a, b) => rankOf(a) - rankOf(b));
  const notes = [
    sections.length + techniques.length === 0 && "Finish a game or answer a drill, and it will show here.",
    records.length > 0 && "Times and streaks count only wins with no help, at the first attempt.",
    unreviewed > 0 && `The trends lack ${plural(unreviewed, "game")} still to be reviewed.`,
  ];
  return { title: "Progress", notes: notes.filter((note) => note !== false), sections, techniques };
}
