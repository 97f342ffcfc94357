import { isDue, standingsOf, triesIn } from "../../events/projections/progress.js";
import { Refusal } from "../../games/common/refusal.js";
import { plural } from "../../games/common/words.js";
import type { Game } from "../../games/contract/game.js";
import { findingsJson } from "../../games/contract/solve-report.js";
import type { Drill } from "../../games/contract/tutor.js";
import { jsonLine } from "../../games/reading/json.js";
import { type Course, courseNamed, coursesIn, nameOf } from "../../machines/learn/course.js";
import type { LearnInput } from "../../machines/learn/setup.js";
import { UsageError } from "../errors.js";
import { GAMES, kitOf } from "../kits/index.js";
import { savedPractice } from "../storage/practice.js";
import { notice, printAll } from "../terminal/output.js";
import { progressJson } from "../terminal/standings.js";
import { defineCommand, flag, reporting, seed, viewing, wantsJson, whole } from "./arguments/options.js";
import { savedGamesWithWarnings } from "./files/saves.js";
import { thinker } from "./hosting/jobs.js";
import { learnInput, learning } from "./hosting/learning.js";
import { recall, thoroughSyllabus } from "./hosting/syllabus.js";
import { usesFullScreen } from "./hosting/views.js";
import { type ViewOptions, withActor } from "./hosting/watch.js";

function drillJson(game: Game, { technique, position, cells, advice, rule }: Drill, more?: object): string {
  const places = findingsJson(game.tutor.viewOf(position), cells);
  return jsonLine({ technique, position, cells: places, text: advice.text, details: advice.details, rule, ...more });
}

async function* mistakeLines(count: number | undefined): AsyncGenerator<string> {
  const { mistakes, date, unreviewed } = await thoroughSyllabus(savedGamesWithWarnings(), savedPractice(notice));
  if (unreviewed > 0) notice(`${plural(unreviewed, "game")} could not be reviewed in time.`);
  for (const mistake of mistakes.slice(0, count)) {
    const { log, step, move, verdict, dueAt } = mistake;
    const faced = recall(mistake);
    const { drill } = await thinker.think("dealDrill", faced);
    yield drillJson(faced.game, drill, { log, step, move, verdict, due: isDue(mistake, date), dueAt: new Date(dueAt) });
  }
}

async function* jsonLines({ course, count, seed }: LearnInput): AsyncGenerator<string> {
  if (course?.type === "mistakes") yield* mistakeLines(count);
  else if (course?.type === "primer")
    for (const drill of course.game.tutor.primer().slice(0, count)) yield drillJson(course.game, drill);
  else if (course?.type === "technique") {
    const { game, technique } = course;
    const sources = function* () {
      for (let index = 1; index <= (count ?? 1); index++) yield { game, technique: technique.name, seed, index };
    };
    for await (const { drill } of thinker.batch("dealDrill", sources())) yield drillJson(game, drill);
  } else
    for (const standing of standingsOf(GAMES, triesIn(savedPractice(notice))))
      yield jsonLine(progressJson(standing, Date.now()));
}

/** Gives the reason if it stopped short. */
async function learnTyped(input: LearnInput, { inspect }: ViewOptions): Promise<string | undefined> {
  const [{ typedDrill, typedLearning }, { converse }] = [
    await import("../typed/learn.js"),
    await import("../typed/dialogue.js"),
  ];
  const machine = typedLearning(learning(notice, typedDrill(kitOf)), kitOf);
  return withActor(machine, { input: { ...input, lingers: false }, inspect }, async (actor) => {
    await converse(actor);
    return actor.getSnapshot().output?.problem;
  });
}

function courseOf(name: string | undefined, wantsMistakes: boolean | undefined): Course | undefined {
  if (name === undefined) return wantsMistakes ? { type: "mistakes" } : undefined;
  if (wantsMistakes) throw new UsageError("--mistakes brings back your own positions, so it takes no technique");
  const course = courseNamed(name, GAMES);
  if (course instanceof Refusal) throw course;
  return course;
}

export const command = defineCommand({
  positionals: {
    technique: {
      type: "string",
      describe: "A technique, or ships or mines for a first lesson; a list opens if left out",
      suggest: () => coursesIn(GAMES).map(nameOf),
    },
  },
  options: {
    mistakes: flag("Practise your own blunders and needless guesses"),
    count: whole("count", "Stop after this many drills", 1),
    seed,
    ...reporting,
    ...viewing,
  },
  examples: [
    ["$0 learn", "The lessons, and your progress"],
    ["$0 learn mines", "The rules of Minesweeper, by play"],
    ["$0 learn 1-2-1 --count 5"],
    ["$0 learn --mistakes"],
  ],
  async run(argv) {
    const usual = learnInput(courseOf(argv.technique, argv.mistakes));
    const input = { ...usual, count: argv.count, seed: argv.seed ?? usual.seed };
    if (wantsJson(argv)) return printAll(jsonLines(input));
    if (usesFullScreen(argv)) {
      const { runLobby } = await import("./hosting/lobby.js");
      return runLobby({ request: { type: "learn", course: input.course }, learner: input }, argv);
    }
    const problem = await learnTyped(input, argv);
    if (problem) throw new Refusal(problem);
  },
});
