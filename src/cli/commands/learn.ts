import { isDue, standingsOf, triesIn } from "../../events/projections/progress.js";
import { Refusal } from "../../games/common/refusal.js";
import { plural } from "../../games/common/words.js";
import type { Game } from "../../games/contract/game.js";
import { abilityOf } from "../../games/contract/game.js";
import { findingsJson } from "../../games/contract/solve-report.js";
import type { Drill } from "../../games/contract/tutor.js";
import { jsonLine } from "../../games/reading/json.js";
import { coursesIn, nameOf } from "../../machines/learn/course.js";
import type { LearnInput } from "../../machines/learn/setup.js";
import { UsageError } from "../errors.js";
import { GAMES } from "../installed.js";
import { notice, printAll } from "../terminal/output.js";
import { progressJson } from "../terminal/standings.js";
import { typedDrill, typedLearning } from "../typed/learn.js";
import { runBatch, runJob } from "../workers/runner.js";
import { defineCommand, flag, reporting, seed, viewing, wantsJson, whole } from "./arguments/options.js";
import { app, printNotices } from "./hosting/app.js";
import { savedGamesWithWarnings } from "./hosting/saves.js";
import { promptsOf, runTyped } from "./hosting/typed.js";
import { usesFullScreen } from "./hosting/views.js";

function drillJson(game: Game, { technique, position, cells, advice, rule }: Drill, more?: object): string {
  const places = findingsJson(abilityOf(game, "tutor").viewOf(position), cells);
  return jsonLine({ technique, position, cells: places, text: advice.text, details: advice.details, rule, ...more });
}

async function* mistakeLines(count: number | undefined): AsyncGenerator<string> {
  const { learning } = await app.pages();
  const { mistakes, date, unreviewed } = await learning.syllabus({
    isThorough: true,
    listings: await savedGamesWithWarnings(),
  });
  if (unreviewed > 0) notice(`${plural(unreviewed, "game")} could not be reviewed in time.`);
  for (const mistake of mistakes.slice(0, count)) {
    const { log, step, move, verdict, dueAt } = mistake;
    const faced = await learning.recall(mistake);
    const { drill } = await runJob("dealDrill", { ...faced, game: faced.game.name });
    yield drillJson(faced.game, drill, { log, step, move, verdict, due: isDue(mistake, date), dueAt: new Date(dueAt) });
  }
}

async function* jsonLines({ course, count, seed }: LearnInput): AsyncGenerator<string> {
  if (course?.type === "mistakes") yield* mistakeLines(count);
  else if (course?.type === "primer")
    for (const drill of abilityOf(course.game, "tutor").primer().slice(0, count)) yield drillJson(course.game, drill);
  else if (course?.type === "technique") {
    const { game, technique } = course;
    const sources = function* () {
      for (let index = 1; index <= (count ?? 1); index++)
        yield { game: game.name, technique: technique.name, seed, index };
    };
    for await (const { drill } of runBatch("dealDrill", sources())) yield drillJson(game, drill);
  } else
    for (const standing of standingsOf(GAMES, triesIn(await (await app.pages()).learning.practice()), Date.now()))
      yield jsonLine(progressJson(standing, Date.now()));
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
    const { technique, mistakes, seed, count } = argv;
    if (technique !== undefined && mistakes)
      throw new UsageError("--mistakes brings back your own positions, so it takes no technique");
    const request = { type: "learn", course: mistakes ? "mistakes" : technique, seed, count } as const;
    const { learning } = await app.pages();
    const input = await learning.inputFor(request);
    if (wantsJson(argv)) {
      printNotices();
      return printAll(jsonLines(input));
    }
    if (usesFullScreen(argv)) return (await import("./hosting/screens.js")).runLobby(request, argv);
    const machine = typedLearning(learning.machine(typedDrill(promptsOf)));
    const { problem } = (await runTyped(machine, { ...input, lingers: false }, argv)) ?? {};
    if (problem) throw new Refusal(problem);
  },
});
