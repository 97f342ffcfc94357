import type { ActorRefFrom } from "xstate";
import { lastCellOf } from "../../events/play/history.js";
import { type Play, viewOf } from "../../events/play/play.js";
import { timelineOf } from "../../events/play/timeline.js";
import type { JudgedMove, ReviewSummary } from "../../events/projections/review-summary.js";
import { isMistake } from "../../events/projections/review-techniques.js";
import { memoized } from "../../games/common/lists.js";
import { plural } from "../../games/common/words.js";
import { type Argument, argumentLines, type Verdict } from "../../games/contract/coach.js";
import { gameOf } from "../../games/contract/define.js";
import { cellsIn } from "../../games/contract/rules.js";
import type { ReplaySnapshot } from "../../machines/replay/replay.js";
import type { ReviewContext, reviewMachine } from "../../machines/replay/review.js";
import { isFinished } from "../../machines/replay/setup.js";
import type { sessionMachine } from "../../machines/session/index.js";
import { phrasesOf, toldLink } from "./argument.js";
import { notesOf } from "./game.js";
import type { BoardPage, Paragraph, Telling } from "./page.js";
import { headingOf, said } from "./page.js";
import { type ReplayControls, replayControls } from "./replay-actions.js";
import { endingLine, KEY_MOVES, placesOf, type Report, reportOf, summaryLines, verdictName } from "./verdicts.js";

/** A judged move, on the timeline. */
export interface Mark {
  readonly step: number;
  readonly verdict: Verdict;
}

export interface KeyMove extends Mark {
  /** Such as "Blunder", and "uncover D4". */
  readonly name: string;
  readonly move: string;
  readonly hasLost: boolean;
}

export interface ReplayPage extends BoardPage {
  /** The board after a move, the board before it with its reason, or the end of the game. */
  readonly part: "move" | "reason" | "summary";
  readonly step: number;
  readonly steps: number;
  /** Where the viewer is on the timeline. A summary stands one place after the last step. */
  readonly place: number;
  readonly lastPlace: number;
  /** What was done at this step. */
  readonly move: string;
  readonly isRunning: boolean;
  readonly speed: number;
  /** While it is set, more marks are to come. The summary comes last. */
  readonly isJudging: boolean;
  /** Every judged move, and the guesses and blunders among them. */
  readonly marks: readonly Mark[];
  readonly faults: readonly Mark[];
  readonly keyMoves: readonly KeyMove[];
  /** The parts of the summary, for a shell that lays them out. Its `message` has the same as lines. */
  readonly report?: Report;
  readonly controls: ReplayControls;
}

const TONES: Partial<Record<Verdict, Paragraph["tone"]>> = { proved: "good", blunder: "bad", "needless-guess": "note" };

const marksOf = memoized((verdicts: ReviewContext["verdicts"]) => {
  const marks = Object.values(verdicts).flatMap((move): Mark[] =>
    move && !move.timedOut ? [{ step: move.step, verdict: move.verdict }] : [],
  );
  const faults = marks.filter((mark) => isMistake(mark) || mark.verdict === "forced-guess");
  return { marks, faults };
});

const keyMovesOf = ({ verdicts, summary }: ReviewContext): KeyMove[] =>
  (summary?.keySteps ?? []).map((step) => {
    const judged = verdicts[step] as JudgedMove;
    const { verdict, move } = judged;
    return { step, verdict, move, name: verdictName(judged), hasLost: step === summary?.losingStep };
  });

/** A verdict has frames only if the player overlooked its reason. For any other, each link lights the cells that it names. */
function reasonFor(judged: JudgedMove | undefined, play: Play, played: readonly number[]): Argument | undefined {
  if (!judged?.technique || judged.frames) return judged?.frames && judged;
  const named = (text: string) => phrasesOf(text, gameOf(play).look, play.board).flatMap(({ cells = [] }) => cells);
  const links = judged.details?.length ? judged.details : [judged.text];
  return { ...judged, cells: judged.cells ?? played, frames: links.map((text) => ({ text, lit: named(text) })) };
}

/** The board as the player saw it, since the last board of a game shows its answer. */
const seenOf = (play: Play) => gameOf(play).rules.view(play.board, "playing");

const namer = (play: Play) => (cell: number) => gameOf(play).look.labels.cell(play.board, cell);

/** What a verdict says before it begins a reason of several links, which are better taken one at a time. */
const gistOf = ({ text, frames = [] }: JudgedMove) =>
  (frames.length > 1 && text.split(frames[0].text)[0].trim()) || text;

function toldMove(play: Play, played: readonly number[], { verdicts, summary }: ReviewContext): Telling {
  const judged = verdicts[play.steps];
  const wasted = summary?.wastedClicks.filter(({ step }) => step === play.steps) ?? [];
  const places = placesOf(wasted, namer(play));
  return {
    headline: judged && said(verdictName(judged), TONES[judged.verdict] ?? "strong"),
    message: [
      ...(judged ? [said(gistOf(judged))] : []),
      ...(wasted.length > 0
        ? [said(`Then ${plural(wasted.length, "wasted click")}${places && `: ${places}`}.`, "quiet")]
        : []),
    ],
    overlay: {
      ...notesOf(play),
      ...(judged?.verdict === "blunder" ? { clash: played } : { lit: played }),
      targets: judged?.verdict === "needless-guess" ? judged.cells : undefined,
    },
    focus: played[0] ?? lastCellOf(play),
  };
}

function toldSummary(play: Play, keyMoves: readonly KeyMove[], summary: ReviewSummary | undefined): Telling {
  const [ending, ...facts] = summary ? summaryLines(summary, namer(play)) : [endingLine(play)];
  const moves = keyMoves.map(({ step, name, move }) => said(`  Step ${step}, ${move}: ${name.toLowerCase()}`));
  return {
    headline: said(ending, "strong"),
    message: [...(moves.length > 0 ? [said(`${KEY_MOVES}:`), ...moves] : []), ...facts.map((fact) => said(fact))],
  };
}

/** The replay viewer. The verdicts of a finished game fill its timeline as they are worked out. */
export function replayPage(snapshot: ReplaySnapshot): ReplayPage {
  const { log, step, speed, link } = snapshot.context;
  const review = (snapshot.children.review as ActorRefFrom<typeof reviewMachine>).getSnapshot();
  const { play } = (snapshot.children.session as ActorRefFrom<typeof sessionMachine>).getSnapshot().context;
  const [timeline, { verdicts, summary, problem }] = [timelineOf(log), review.context];
  const [judged, move, { marks, faults }] = [verdicts[step], timeline.moveAt(step), marksOf(verdicts)];
  const played = move ? cellsIn(move) : [];
  const [reason, keyMoves] = [reasonFor(judged, play, played), keyMovesOf(review.context)];

  function shown(): Telling & Pick<ReplayPage, "part" | "view"> {
    if (snapshot.matches({ showing: { paused: "summary" } }))
      return { part: "summary", view: viewOf(play), ...toldSummary(play, keyMoves, summary) };
    const ofMove = toldMove(play, played, review.context);
    if (!(reason && snapshot.matches({ showing: { paused: "reason" } })))
      return { part: "move", view: seenOf(play), ...ofMove };
    return {
      part: "reason",
      view: seenOf(timeline.at(step - 1)),
      headline: ofMove.headline,
      ...toldLink(reason, link),
    };
  }

  const told = shown();
  const [place, lastPlace] = [step + Number(told.part === "summary"), timeline.length + Number(isFinished(log))];
  const controls = replayControls(snapshot, review, { place, lastPlace, faults, reason });
  const message = [...(told.message ?? []), ...(problem ? [said(`The review stopped: ${problem}`, "bad")] : [])];
  const whole = judged && told.part !== "summary" ? argumentLines(judged) : message.map(({ text }) => text);
  return {
    ...headingOf(play),
    ...told,
    message,
    reading: told.headline && [told.headline.text, ...whole],
    ms: told.part === "summary" ? play.ms : timeline.timeOf(step),
    step,
    steps: timeline.length,
    move: timeline.describe(step),
    place,
    lastPlace,
    isRunning: snapshot.matches({ showing: "running" }),
    speed,
    isJudging: review.matches("judging"),
    marks,
    faults,
    keyMoves,
    report: summary && told.part === "summary" ? reportOf(summary, namer(play)) : undefined,
    controls,
    actions: Object.values(controls).flatMap((action) => action ?? []),
  };
}
