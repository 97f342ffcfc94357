import { answeredIn, rightIn } from "../../events/projections/progress.js";
import { rated } from "../../events/projections/rating.js";
import { argumentLines, lastLinkOf } from "../../games/contract/coach.js";
import { gameCalled } from "../../games/contract/define.js";
import { abilityOf } from "../../games/contract/game.js";
import type { Frame } from "../../games/contract/technique.js";
import type { Drill } from "../../games/contract/tutor.js";
import { techniqueOf } from "../../machines/learn/course.js";
import type { DrillSnapshot } from "../../machines/learn/drill.js";
import type { DrillContext, DrillEvent, Marking } from "../../machines/learn/drill-setup.js";
import { claimedView, isOwnPosition, MARKINGS, takesTheStep } from "../../machines/learn/drill-setup.js";
import { LINK_ACTIONS, toldFrame, toldLink } from "./argument.js";
import { courseTitle } from "./courses.js";
import type { Action, BoardPage, Telling } from "./page.js";
import { mainAction, primary, said } from "./page.js";
export type DrillStage = "asking" | "assessing" | Marking;

const action = mainAction<DrillEvent>;

const ANY_MOVE = "Make a move that can be proved.";
const MISSED = "Find the step that you missed, near the place that is lit.";
const TONES = { right: "good", wrong: "bad", shown: "strong" } as const;

export const nudgeOf = ({ advice }: Drill): Frame =>
  advice.nudge ?? { text: "Ask again to see the answer.", lit: advice.basis };

function taskOf({ game, drill, round: { course, mistake } }: DrillContext): string {
  if (course.type === "technique") return `${techniqueOf(course).sentence} ${ANY_MOVE}`;
  if (course.type === "retry") return `This is what you faced, less any wrong marks. ${MISSED}`;
  if (!mistake) return drill.rule ?? ANY_MOVE;
  const fault = mistake.verdict === "blunder" ? "a blunder" : "a needless guess";
  return `You made ${fault} here, in a game of ${gameCalled(game).title}. ${MISSED}`;
}

/** Which drill of the course it is, and how the course is going. */
function subtitleOf({ game, round: { course, index, length, scores, rating }, score }: DrillContext): string {
  const number = `${index + 1}${length === undefined ? "" : ` of ${length}`}`;
  if (course.type === "retry") return gameCalled(game).title;
  if (course.type === "primer") return `step ${number}`;
  if (rating) return `drill ${number}, your rating ${(score ? rated(rating, score) : rating).value}`;
  const answered = answeredIn([...scores, ...(score ? [score] : [])]);
  return `drill ${number}${answered.length > 0 ? `, ${rightIn(answered).length} of ${answered.length} right` : ""}`;
}

function verdictOf(answer: Marking, context: DrillContext): string {
  const { view, drill, claims, argument } = context;
  const game = gameCalled(context.game);
  const { title } = techniqueOf({ game: game.name, technique: drill.technique });
  if (answer === "shown") return drill.rule ? "The answer:" : `The easiest step: ${title}.`;
  if (answer === "right" && takesTheStep(context)) return context.round.rating ? `Right: ${title}.` : "Right.";
  if (answer === "right")
    return `Right: that is proved too${drill.rule ? ", though the lesson goes on another way" : ""}.`;
  const wrong = claims.find(({ cell }) => argument.cells?.includes(cell));
  const others = game.rules.values.filter((value) => value !== wrong?.value);
  return wrong && others.length === 1
    ? `Wrong: ${abilityOf(game, "claims").describe(view, { ...wrong, value: others[0] })}.`
    : "That is not proved.";
}

/**
 * What follows a reason: a sentence for the page, and any more for those who read it all. The player's old move would
 * give the answer away, so it waits while they may try again.
 */
function afterwordOf(answer: Marking, { round: { mistake, rating }, score }: DrillContext): string[] {
  if (mistake && answer !== "wrong")
    return [`Your move was ${mistake.move}.`, `That was step ${mistake.step} of ${mistake.log}. ${mistake.text}`];
  if (!rating || !score) return [];
  return [
    `This drill is rated ${score.rating}. Your rating went from ${rating.value} to ${rated(rating, score).value}.`,
  ];
}

function askingPart(context: DrillContext) {
  const { game, drill, round, argument, wasHinted, claims } = context;
  const { overlay, focus } = wasHinted || isOwnPosition(round.course) ? toldFrame(nudgeOf(drill)) : ({} as Telling);
  const aside = argument.text || (wasHinted && nudgeOf(drill).text);
  const ghosts = claims.map(({ cell, value }) => [cell, gameCalled(game).look.valueGlyphs[value]] as const);
  return {
    overlay: { ...overlay, ghosts },
    focus,
    headline: aside ? said(aside, "note") : undefined,
    message: [said(taskOf(context))],
    actions: [
      ...(claims.length > 0 ? [primary(action("answer", ["enter"], "confirm", "give this mark as the answer"))] : []),
      action(wasHinted ? "show" : "hint", ["i"], "hint", "a hint: where to look; again, the answer"),
      action("skip", ["n"], "next", "pass over this one"),
    ],
  };
}

function answeredActions(answer: Marking, context: DrillContext): Action[] {
  const links = lastLinkOf(context.argument) > 0 ? LINK_ACTIONS : [];
  const show = action("show", ["i"], "show", context.drill.rule ? "the answer" : "the easiest step");
  if (answer === "wrong")
    return [
      primary(action("try again", ["enter", "space", "u"], "look")),
      ...links,
      show,
      action("skip", ["n"], "next", "go on to the next one"),
    ];
  const isAnotherWay = answer === "right" && !takesTheStep(context);
  return [primary(action("next", ["enter", "space", "n"], "next", "go on")), ...links, ...(isAnotherWay ? [show] : [])];
}

function answeredPart(answer: Marking, context: DrillContext) {
  const { argument, link, claims } = context;
  const told = toldLink(argument, link);
  const afterword = afterwordOf(answer, context);
  return {
    ...told,
    // A wrong move that has no picture is at least pointed out.
    ...(answer === "wrong" && !argument.frames && { overlay: { clash: claims.map(({ cell }) => cell) } }),
    ...(answer === "right" && { view: claimedView(context) }),
    headline: said(verdictOf(answer, context), TONES[answer]),
    message: [...(told.message ?? []), ...afterword.slice(0, 1).map((text) => said(text, "quiet"))],
    reading: [...argumentLines(argument), ...afterword],
    actions: answeredActions(answer, context),
  };
}

/** One position to answer, and then the reason. */
export function drillPage(stage: DrillStage, context: DrillContext): BoardPage {
  const part = stage === "asking" || stage === "assessing" ? askingPart(context) : answeredPart(stage, context);
  return {
    game: context.game,
    title: courseTitle(context.round.course),
    subtitle: subtitleOf(context),
    view: context.view,
    isPlayable: stage === "asking" || undefined,
    // Enter leads to a drill, so one press too many must not answer it.
    idleKeys: ["enter"],
    reading: part.message.map(({ text }) => text),
    ...part,
    actions: [...part.actions, action("leave", ["q", "escape"], "giveUp", "leave these drills")],
  };
}

export const drillStageOf = (snapshot: DrillSnapshot): DrillStage =>
  MARKINGS.find((answered) => snapshot.matches({ answered })) ?? (snapshot.matches("asking") ? "asking" : "assessing");
