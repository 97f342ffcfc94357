import type { ActorRefFrom, SnapshotFrom } from "xstate";
import { argumentLines } from "../../games/coach.js";
import type { Game } from "../../games/game.js";
import { centreOf } from "../../games/grid.js";
import type { drillMachine } from "../../machines/learn/drill.js";
import { type Answer, claimedView, type DrillEvent, lastLinkOf } from "../../machines/learn/drill-setup.js";
import { headlineOf, isAnotherWay, nudgeOf } from "../../machines/learn/words.js";
import { ANSWER_STYLES } from "../terminal/standings.js";
import { type DrawnLink, drawnFrame, drawnLink, linkKeys } from "./argument.js";
import { type Area, type Span, span } from "./frame.js";
import type { Mouse } from "./input.js";
import { movingKeys } from "./moving.js";
import type { BoardPane } from "./pane.js";
import { drawScene, type Scene } from "./scene.js";
import type { Binding, Screen, Surroundings } from "./screen.js";

type DrillActor = ActorRefFrom<typeof drillMachine>;
type DrillSnapshot = SnapshotFrom<typeof drillMachine>;

/** A lesson has more to say than a game, so on a screen that has its words under the board they keep these rows. */
const WORDS = { rows: 9, besideFromWidth: 100 };

interface Teaching extends Pick<Scene, "view" | "overlay" | "message" | "showsCursor"> {
  readonly game: Game;
  readonly title: string;
  readonly place: string;
}

export const teachingScene =
  (pane: BoardPane, { kitOf, hasColour }: Surroundings, { game, title, place, ...scene }: Teaching) =>
  (area: Area) => {
    const { controls } = kitOf(game);
    const rows = area.height - (area.width < WORDS.besideFromWidth ? WORDS.rows + 3 : 0);
    const cellSizes = controls.cellSizes.filter(({ height }) => height === 1 || height * scene.view.height <= rows);
    const heading = [span(title, "bold"), span(`  ${place}`, "dim")];
    return drawScene(pane, { ...scene, title: heading, controls: { ...controls, cellSizes }, hasColour }, area);
  };

export const readingKey = ({ read }: Surroundings, title: string, message: readonly Span[]): Binding => ({
  keys: ["e"],
  help: "read all of the words",
  run: () => read({ title, lines: message.map(({ text }) => text) }),
});

const ANSWERS: readonly Answer[] = ["right", "wrong", "shown"];

const answerIn = (snapshot: DrillSnapshot) => ANSWERS.find((answered) => snapshot.matches({ answered }));

/** A newcomer is told the keys in words. */
function keysText({ kitOf }: Surroundings, game: Game): string {
  const keys = kitOf(game).controls.keys.flatMap(({ keys: [key], word }) => (word ? [`${key}: ${word}`] : []));
  return `Move with the arrows, or use the mouse. ${keys.join(", ")}.`;
}

function wordsOf(
  snapshot: DrillSnapshot,
  surroundings: Surroundings,
): Partial<DrawnLink> & { message: readonly Span[] } {
  const { context } = snapshot;
  const { game, drill, brief, argument, link, remark, wasHinted, claims } = context;
  const answer = answerIn(snapshot);
  if (answer && argument) {
    const { message, ...drawn } = drawnLink(argument, link);
    const afterword = brief.afterword && answer !== "wrong" ? [span(brief.afterword, "dim")] : [];
    return {
      ...drawn,
      message: [span(headlineOf(answer, context), ...ANSWER_STYLES[answer]), ...message, ...afterword],
    };
  }
  const nudge = wasHinted ? drawnFrame(nudgeOf(drill)) : undefined;
  const aside = remark ?? nudge?.message[0].text;
  const more = aside ? [span(aside, "magenta", "bold")] : drill.rule ? [span(keysText(surroundings, game), "dim")] : [];
  const ghosts = claims.map(({ cell, value }) => [cell, game.claims.glyphs[value]] as const);
  return { ...nudge, overlay: { ...nudge?.overlay, ghosts }, message: [span(brief.task), ...more] };
}

function answeredKeys(actor: DrillActor, answer: Answer): Binding[] {
  const { context } = actor.getSnapshot();
  const send = (event: DrillEvent) => () => actor.send(event);
  const steps = lastLinkOf(context.argument) > 0 ? [linkKeys((type) => actor.send({ type }))] : [];
  const show = { keys: ["i"], word: "the easiest step", help: "the easiest step", run: send({ type: "show" }) };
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

function askingKeys(actor: DrillActor, pane: BoardPane, { kitOf }: Surroundings): Binding[] {
  const { game, view, wasHinted } = actor.getSnapshot().context;
  return [
    ...movingKeys(pane, view),
    ...kitOf(game).controls.keys.map(({ command, ...key }) => ({
      ...key,
      run: () => actor.send({ type: "command", command: command(view, pane.cursor) }),
    })),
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
  const { controls } = surroundings.kitOf(game);
  const [answer, isAsking] = [answerIn(snapshot), snapshot.matches("asking")];
  const pane = surroundings.paneOf(drill, cursor ?? centreOf(view));
  const { focus, ...words } = wordsOf(snapshot, surroundings);
  // The cursor is the player's, so it follows an argument only to keep that in sight.
  if (pane.beyond(view)) pane.follow(answer ? (argument?.frames?.[link] ?? argument) : focus, focus);

  function mouse(mouse: Mouse): void {
    pane.scroll(view, mouse);
    if (mouse.action !== "press") return;
    if (answer) {
      const isOver = !snapshot.can({ type: "nextLink" });
      actor.send({ type: !isOver ? "nextLink" : answer === "wrong" ? "look" : "next" });
      return;
    }
    const [target, cell] = [pane.targetAt(mouse), pane.cellAt(view, mouse)];
    if (cell !== undefined) pane.jumpTo(cell, true);
    const gesture = target && controls.press(view, target, mouse.button);
    if (gesture) actor.send({ type: "command", command: ("brush" in gesture ? gesture.brush : gesture).command });
  }

  const whole = answer && argument ? argumentLines(argument).map((line) => span(line)) : words.message;
  return {
    bindings: [
      ...(answer ? answeredKeys(actor, answer) : isAsking ? askingKeys(actor, pane, surroundings) : []),
      readingKey(surroundings, brief.title, whole),
      { keys: ["q", "escape"], word: "leave", help: "leave these drills", run: () => actor.send({ type: "giveUp" }) },
    ],
    notes: [...(brief.lesson ? [brief.lesson, ""] : []), ...controls.rules, "", controls.mouseHelp],
    mouse: answer || isAsking ? mouse : undefined,
    draw: teachingScene(pane, surroundings, {
      ...words,
      game,
      view: answer === "right" ? claimedView(snapshot.context) : view,
      title: brief.title,
      place: brief.place,
      showsCursor: !answer,
    }),
  };
}
