import type { SnapshotFrom } from "xstate";
import type { Play } from "../../events/play/play.js";
import { viewOf } from "../../events/play/play.js";
import { dayOfDaily } from "../../events/projections/daily.js";
import { plural } from "../../games/common/words.js";
import { gameOf } from "../../games/contract/define.js";
import type { Outcome, ResultEvent, resultMachine } from "../../machines/lobby/result.js";
import type { BoardPage } from "./page.js";
import { headingOf, mainAction, said } from "./page.js";
import { secondsText } from "./time.js";

const action = mainAction<ResultEvent>;

const hadHelp = ({ aidsUsed, peeked }: Play) => aidsUsed > 0 || peeked;

function howItWent(play: Play, { isBest, streak, figures }: Outcome): string {
  const unit = dayOfDaily(play.started.puzzle.name) ? "day" : "win";
  return [
    ...(isBest ? ["A personal best!"] : []),
    ...(streak > 1 || (streak > 0 && unit === "day") ? [`A streak of ${plural(streak, unit)}.`] : []),
    ...(figures.length > 0 ? [`${figures.map(({ label, value }) => `${label} ${value}`).join(", ")}.`] : []),
  ].join(" ");
}

/** The line must spoil nothing, so it leaves out the puzzle's name, which may hold its seed. */
function lineToShare(play: Play, outcome?: Outcome): string {
  const [{ title, rules }, { puzzle }] = [gameOf(play), play.started];
  const { size, level } = rules.category(puzzle);
  const day = dayOfDaily(puzzle.name);
  const which = day ? `the daily ${title} of ${day}` : `${title} (${size}, ${level})`;
  const how = hadHelp(play) ? "with help" : outcome?.isClean ? "with no help" : "outside the records";
  return `I solved ${which} in ${secondsText(play.ms)}, ${how}.`;
}

/** A game that has ended. `share` is a line that its winner may pass on. */
export function resultPage(snapshot: SnapshotFrom<typeof resultMachine>): BoardPage & { readonly share?: string } {
  const { play, outcome, problem } = snapshot.context;
  const [{ look }, view, isWon] = [gameOf(play), viewOf(play), play.status === "won"];
  const time = isWon ? ` Solved in ${secondsText(play.ms)}${hadHelp(play) ? ", with help" : ""}.` : "";
  const more = isWon ? said(outcome ? howItWent(play, outcome) : "") : said(look.postMortem(play.status), "quiet");
  const retry = action(
    "take it back",
    ["u"],
    "retry",
    "go on from the move before, as a new game; the loss stays in the records",
  );
  return {
    ...headingOf(play),
    view,
    ms: play.ms,
    headline: said(
      play.status === "gave-up" ? "You gave up." : look.ending(view, play.status) + time,
      isWon ? "good" : "strong",
    ),
    message: [...(problem ? [said(`Error: ${problem}`, "bad")] : []), ...(more.text ? [more] : [])],
    share: isWon ? lineToShare(play, outcome) : undefined,
    actions: [
      action("review", ["v"], "review", "see the game again, with each move judged"),
      ...(snapshot.can({ type: "retry" }) ? [retry] : []),
      action("another", ["a", "f2"], "again", "another game of the same kind"),
      action("home", ["n"], "home", "pick another game"),
      action("restart", ["R"], "restart", "this puzzle again from its start, outside the records"),
    ],
  };
}
