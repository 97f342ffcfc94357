import { expect, test } from "vitest";
import { attemptsByCategory, recordOf } from "../../src/events/projections/stats.js";

test("records come from a player's own unaided games, in the order that they were played", () => {
  const games = [
    { status: "won", ms: 30 },
    { status: "won", ms: 10 },
    { status: "won", ms: 50 },
    { status: "lost", ms: 1 },
    { status: "won", ms: 2, origin: "solver" },
    { status: "won", ms: 20 },
    { status: "won", ms: 3, unaided: false },
    { status: "playing", ms: 4 },
  ];
  const listings = games.map((game, day) => ({
    summary: {
      game: "mines",
      size: "expert",
      level: "no-guess",
      origin: "own",
      answer: `${day}`,
      playedAt: day,
      shownAt: day,
      unaided: true,
      startedAt: `2027-01-0${day + 1}T00:00:00Z`,
      ...game,
    },
  }));
  expect(attemptsByCategory(listings.reverse()).map(recordOf)).toEqual([
    {
      game: "mines",
      size: "expert",
      level: "no-guess",
      played: 6,
      won: 5,
      aided: 1,
      streak: 1,
      bestStreak: 3,
      bestMs: 10,
      medianMs: 25,
      trendMs: [30, 10, 50, 20],
    },
  ]);
});
