import type { Learning } from "../../app/learning/index.js";
import type { Standing } from "../../events/projections/progress.js";
import { isDue, standingsOf, triesIn } from "../../events/projections/progress.js";
import { ratingOfDrill, ratingsIn, UNRATED } from "../../events/projections/rating.js";
import { Refusal } from "../../games/common/refusal.js";
import { eitherOf, plural } from "../../games/common/words.js";
import { gameCalled } from "../../games/contract/define.js";
import { abilityOf } from "../../games/contract/game.js";
import { findingsJson } from "../../games/contract/solve-report.js";
import { jsonLine } from "../../games/reading/json.js";
import type { LearnInput } from "../../machines/learn/context.js";
import { courseName, courseNamed, coursesIn, techniqueOf } from "../../machines/learn/course.js";
import type { Dealt } from "../../machines/learn/jobs.js";
import { techniqueFor } from "../../machines/learn/trainer.js";
import { UsageError } from "../errors.js";
import { GAMES } from "../installed.js";
import { notice, printAll } from "../terminal/output.js";
import { typedLearning } from "../typed/learn.js";
import { runBatch } from "../workers/runner.js";
import { defineCommand, flag, reporting, seed, viewing, wantsJson, whole } from "./arguments/options.js";
import { app, printNotices } from "./hosting/app.js";
import { savedGamesWithWarnings } from "./hosting/saves.js";
import { promptsOf, runTyped } from "./hosting/typed.js";
import { usesFullScreen } from "./hosting/views.js";

function drillJson({ game: name, drill }: Dealt, more?: object): string {
  const [game, { technique, position, advice, rule }] = [gameCalled(name), drill];
  const cells = findingsJson(abilityOf(game, "tutor").viewOf(position), drill.cells);
  const { text, details } = advice;
  return jsonLine({ technique, rating: ratingOfDrill(game, drill), position, cells, text, details, rule, ...more });
}

function standingJson(standing: Standing, date: number): string {
  const { game, technique, dueAt, ...progress } = standing;
  const { title, level, sentence } = techniqueOf(standing);
  const due = { due: isDue(standing, date), dueAt: dueAt === null ? null : new Date(dueAt) };
  return jsonLine({ game, technique, title, level, sentence, ...progress, ...due });
}

async function* mistakeLines(learning: Learning, count: number | undefined): AsyncGenerator<string> {
  const { mistakes, date, unreviewed } = await learning.syllabus({
    isThorough: true,
    listings: await savedGamesWithWarnings(),
  });
  if (unreviewed > 0) notice(`${plural(unreviewed, "game")} could not be reviewed in time.`);
  for (const mistake of mistakes.slice(0, count)) {
    const { log, step, move, verdict, dueAt } = mistake;
    yield drillJson(await learning.recall(mistake), {
      log,
      step,
      move,
      verdict,
      due: isDue(mistake, date),
      dueAt: new Date(dueAt),
    });
  }
}

async function* jsonLines(learning: Learning, { course, count, seed }: LearnInput): AsyncGenerator<string> {
  if (course && !("game" in course)) return yield* mistakeLines(learning, count);
  if (course?.type === "primer") {
    const steps = abilityOf(gameCalled(course.game), "tutor").primer().slice(0, count);
    return yield* steps.map((drill) => drillJson({ game: course.game, drill }));
  }
  const [events, date] = [await learning.practice.read(), Date.now()];
  const tries = triesIn(events, date);
  if (!course) return yield* standingsOf(GAMES, tries, date).map((standing) => standingJson(standing, date));
  const { game } = course;
  const { value: rating } = ratingsIn(gameCalled(game), tries).at(-1) ?? UNRATED;
  const techniqueAt = (index: number) =>
    course.type === "technique" ? course.technique : techniqueFor(game, rating, seed, index);
  function* sources() {
    for (let index = 1; index <= (count ?? 1); index++) yield { game, technique: techniqueAt(index), seed, index };
  }
  for await (const dealt of runBatch("dealDrill", sources())) yield drillJson(dealt);
}

/** The name of the course that the command line asks for. */
function courseAskedFor({ technique, mistakes, mixed }: { technique?: string; mistakes?: boolean; mixed?: boolean }) {
  if (mistakes && (technique !== undefined || mixed))
    throw new UsageError(
      `--mistakes brings back your own positions, so it takes no ${mixed ? "--mixed" : "technique"}`,
    );
  if (!mixed) return mistakes ? "mistakes" : technique;
  const course = courseNamed(technique ?? "", app.names);
  if (!(course instanceof Refusal) && (course.type === "primer" || course.type === "trainer"))
    return courseName({ type: "trainer", game: course.game });
  const games = GAMES.filter(({ tutor }) => tutor).map(({ name }) => name);
  throw new UsageError(`--mixed trains all the techniques of one game, so name ${eitherOf(games)}`);
}

export const command = defineCommand({
  positionals: {
    technique: {
      type: "string",
      describe: "A technique, or ships or mines for a first lesson; a list opens if left out",
      suggest: () => coursesIn(app.names).map(courseName),
    },
  },
  options: {
    mistakes: flag("Practise your own blunders and needless guesses"),
    mixed: flag("Drills of a game that do not name their technique, chosen by your rating"),
    count: whole("count", "Stop after this many drills", 1),
    seed,
    ...reporting,
    ...viewing,
  },
  examples: [
    ["$0 learn", "The lessons, and your progress"],
    ["$0 learn mines", "The rules of Minesweeper, by play"],
    ["$0 learn 1-2-1 --count 5"],
    ["$0 learn ships --mixed", "The trainer, which keeps your rating"],
    ["$0 learn --mistakes"],
  ],
  async run(argv) {
    const request = { type: "learn", course: courseAskedFor(argv), seed: argv.seed, count: argv.count } as const;
    const { learning } = await app.pages();
    const input = await learning.inputFor(request);
    if (wantsJson(argv)) {
      printNotices();
      return printAll(jsonLines(learning, input));
    }
    if (usesFullScreen(argv)) return (await import("./hosting/screens.js")).runLobby(request, argv);
    const { problem } = (await runTyped(typedLearning(learning, promptsOf), input, argv)) ?? {};
    if (problem) throw new Refusal(problem);
  },
});
