import type { ActorRefFrom, SnapshotFrom } from "xstate";
import { toldFrame, toldLink } from "../../app/pages/argument.js";
import { centreOf } from "../../games/common/grid.js";
import { type Argument, argumentLines, lastLinkOf } from "../../games/contract/coach.js";
import { span } from "../../games/contract/terminal.js";
import type { Command } from "../../games/contract/types.js";
import type { drillMachine } from "../../machines/learn/drill.js";
import type { DrillContext } from "../../machines/learn/drill-setup.js";
import { type Answer, claimedView, type DrillEvent } from "../../machines/learn/drill-setup.js";
import { afterwordOf, headlineOf, isAnotherWay, nudgeOf } from "../../machines/learn/words.js";
import { terminalLookOf } from "../terminal/look.js";
import { ANSWER_STYLES } from "../terminal/standings.js";
import { pressAt } from "./board-screen.js";
import type { Mouse } from "./input.js";
import { linkKeys, playingKeys } from "./moving.js";
import type { BoardPane } from "./pane.js";
import type { Binding, Screen, Surroundings } from "./screen.js";
import { drawTeaching, readingKey, type Teaching } from "./teaching.js";

type DrillActor = ActorRefFrom<typeof drillMachine>;
type DrillSnapshot = SnapshotFrom<typeof drillMachine>;

const ANSWERS: readonly Answer[] = ["right", "wrong", "shown"];

const answerIn = (snapshot: DrillSnapshot) => ANSWERS.find((answered) => snapshot.matches({ answered }));

type Words = Pick<Teaching, "overlay" | "headline" | "earlier" | "message"> & { readonly focus?: number };

function answerWords(answer: Answer, context: DrillContext): Words {
  const { drill, brief, link, claims } = context;
  const argument = context.argument as Argument;
  const { overlay, earlier, message = [], focus } = toldLink(argument, link);
  const isLast = link === lastLinkOf(argument);
  const onwards =
    drill.rule && (!isLast ? "→ goes on." : answer === "wrong" ? "Enter to try again." : "Enter goes on.");
  const after = afterwordOf(answer, brief) ?? onwards;
  return {
    headline: span(headlineOf(answer, context), ...ANSWER_STYLES[answer]),
    earlier,
    message: [...message, ...(after ? [span(after, "dim")] : [])],
    // A wrong move that has no picture is at least pointed out.
    overlay: answer === "wrong" && !argument.frames ? { clash: claims.map(({ cell }) => cell) } : overlay,
    focus,
  };
}

function askingWords({ game, drill, brief, remark, wasHinted, claims }: DrillContext): Words {
  const nudge = wasHinted && toldFrame(nudgeOf(drill));
  const aside = remark ?? nudge?.message?.[0].text;
  const more = aside
    ? [span(aside, "magenta", "bold")]
    : drill.rule
      ? [span(game.terminal?.answerHelp ?? "", "dim")]
      : [];
  const ghosts = claims.map(({ cell, value }) => [cell, game.look.valueGlyphs[value]] as const);
  return { overlay: { ...nudge?.overlay, ghosts }, message: [span(brief.task), ...more], focus: nudge?.focus };
}

function answeredKeys(actor: DrillActor, answer: Answer): Binding[] {
  const { context } = actor.getSnapshot();
  const send = (event: DrillEvent) => () => actor.send(event);
  const steps = lastLinkOf(context.argument) > 0 ? [linkKeys((type) => actor.send({ type }))] : [];
  const show = {
    keys: ["i"],
    word: context.drill.rule ? "the answer" : "the easiest step",
    help: "the easiest step",
    run: send({ type: "show" }),
  };
  const next = { word: "next", help: "go on", run: send({ type: "next" }) };
  if (answer !== "wrong")
    return [{ ...next, keys: ["enter", "space", "n"] }, ...steps, ...(isAnotherWay(context) ? [show] : [])];
  return [
    { keys: ["enter", "space", "u"], word: "try again", help: "try again", run: send({ type: "look" }) },
    ...steps,
    show,
    { ...next, keys: ["n"] },
  ];
}

function askingKeys(actor: DrillActor, pane: BoardPane): Binding[] {
  const { game, view, wasHinted } = actor.getSnapshot().context;
  const moves = playingKeys(pane, game, view, (command) => actor.send({ type: "command", command }));
  return [
    // Enter leads to a drill, so one press too many must not answer it.
    ...moves.map((binding) => ({ ...binding, keys: binding.keys.filter((key) => key !== "enter") })),
    {
      keys: ["i"],
      word: wasHinted ? "show" : "hint",
      help: "a hint: where to look; again, the answer",
      run: () => actor.send({ type: "hint" }),
    },
    { keys: ["n"], word: "skip", help: "pass over this one", run: () => actor.send({ type: "next" }) },
  ];
}

/** One position to answer, and then the reason. */
export function drillScreen(actor: DrillActor, surroundings: Surroundings): Screen {
  const snapshot = actor.getSnapshot();
  const { game, view, drill, brief, argument, link, cursor } = snapshot.context;

  const [answer, isAsking] = [answerIn(snapshot), snapshot.matches("asking")];
  // The steps of a first lesson are on one board, so the cursor stays where it is.
  const pane = surroundings.paneOf(drill.rule ? game : drill, cursor ?? centreOf(view));
  const { focus, ...words } = answer ? answerWords(answer, snapshot.context) : askingWords(snapshot.context);
  // The cursor is the player's, so it follows an argument only to keep that in sight.
  if (focus !== undefined && pane.beyond(view) && !pane.isInSight(view, focus))
    pane.follow(answer ? (argument?.frames?.[link] ?? argument) : focus, focus);

  function mouse(mouse: Mouse): void {
    pane.scroll(view, mouse);
    if (mouse.action !== "press") return;
    if (answer) return void actor.send({ type: "proceed" });
    const [target, cell] = [pane.targetAt(mouse), pane.cellAt(view, mouse)];
    if (cell !== undefined) pane.jumpTo(cell, true);
    const event = target && pressAt(game, view, target, mouse.button);
    if (event)
      actor.send({
        type: "command",
        command: (event.type === "press" ? event.brush : (event as { command: Command })).command,
      });
  }

  const whole =
    answer && argument
      ? [...argumentLines(argument), "", afterwordOf(answer, brief) ?? ""]
      : words.message.map(({ text }) => text);
  return {
    bindings: [
      ...(answer ? answeredKeys(actor, answer) : isAsking ? askingKeys(actor, pane) : []),
      readingKey(surroundings, brief.title, whole),
      { keys: ["q", "escape"], word: "leave", help: "leave these drills", run: () => actor.send({ type: "giveUp" }) },
    ],
    notes: [...(brief.lesson ? [brief.lesson, ""] : []), game.look.howToPlay(view), "", terminalLookOf(game).mouseHelp],
    mouse: answer || isAsking ? mouse : undefined,
    draw: (area) =>
      drawTeaching(
        pane,
        surroundings,
        {
          ...words,
          game,
          view: answer === "right" ? claimedView(snapshot.context) : view,
          title: brief.title,
          place: brief.place,
          showsCursor: !answer,
        },
        area,
      ),
  };
}
