import { fromPromise } from "xstate";
import { PracticeJournal } from "../../../events/practice/log.js";
import type { DatedMistake } from "../../../events/projections/mistakes.js";
import type { Course, Faced, Syllabus } from "../../../machines/learn/course.js";
import { drillMachine } from "../../../machines/learn/drill.js";
import { learnMachine } from "../../../machines/learn/index.js";
import type { LearnInput } from "../../../machines/learn/setup.js";
import { GAMES } from "../../kits/index.js";
import { folderStore } from "../../storage/log-file.js";
import { practiceFolder, savedPractice } from "../../storage/practice.js";
import { now } from "../../terminal/time.js";
import { freshSeed } from "../arguments/order.js";
import { savedGames } from "../files/saves.js";
import { dealer } from "./dealer.js";
import { thinker } from "./jobs.js";
import { quickSyllabus, recall, thoroughSyllabus } from "./syllabus.js";
import { forgiving, once, type Tell } from "./trouble.js";

/** With no course, the player chooses one. */
export const learnInput = (course?: Course): LearnInput => ({
  games: GAMES,
  course,
  seed: freshSeed(),
  now,
  lingers: true,
});

/** The learning machine, saving here and thinking on the threads. `tell` gets each trouble once, and none stops it. */
export function learning(tell: Tell, drill = drillMachine) {
  const journal = new PracticeJournal(folderStore(practiceFolder()));
  const { actor: dealDrill, dealAhead } = dealer();
  const tellOnce = once(tell);
  const saving = forgiving("This practice is not being saved", practiceFolder(), tell);

  return learnMachine.provide({
    actors: {
      drill: drill.provide({ actors: { assess: thinker.actor("assess") } }),
      dealDrill,
      recall: fromPromise<Faced, DatedMistake>(async ({ input }) => recall(input)),
      readSyllabus: fromPromise<Syllabus, { isThorough: boolean }>(async ({ input, signal }) => {
        const [games, practice] = [savedGames(), [...savedPractice(tellOnce), ...journal.pending]];
        return input.isThorough ? thoroughSyllabus(games, practice, signal) : quickSyllabus(games, practice);
      }),
    },
    actions: {
      dealAhead(_, source) {
        if (source) dealAhead(source);
      },
      save(_, { events }) {
        for (const event of events) saving(() => journal.append(event, Date.now()));
      },
    },
  });
}
