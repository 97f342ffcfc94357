import type { AnyActorRef } from "xstate";
import { clicking } from "../../app/pages/game.js";
import type { Action } from "../../app/pages/page.js";
import type { Game } from "../../games/contract/game.js";
import type { Gesture } from "../../games/contract/look.js";
import { gestureOfButton } from "../../games/contract/look.js";
import type { View } from "../../games/contract/types.js";
import type { Hand, Touches } from "./pointers.js";
/** What a tap can be set to do: one of the game's gestures, or an action that is about a cell. */
export type Tool = Gesture | Action;

const isGesture = (tool: Tool): tool is Gesture => "command" in tool;
export const nameOfTool = (tool: Tool): string => (isGesture(tool) ? (tool.word ?? "") : tool.name);

export const toolsOf = (gestures: readonly Gesture[], actions: readonly Action[]): Tool[] => [
  ...gestures.filter(({ word, button }) => word && button !== "middle"),
  ...actions.filter(({ needsCell }) => needsCell),
];

/** A hold, or the right button, does the main thing that a tap does not. So choosing that for the tap swaps the two. */
export const otherTool = (gestures: readonly Gesture[], tool: Tool): Gesture | undefined =>
  [gestureOfButton(gestures, "left"), gestureOfButton(gestures, "right")].find(
    (each) => each && each.word !== nameOfTool(tool),
  );

/** Sends a machine what each press and drag on its board comes to, with a tool in hand. */
export function touchesFor(
  actor: AnyActorRef,
  game: Game,
  view: View,
  tool: Tool,
  moveCursor: (cell: number) => void,
): Touches {
  const gestures = game.look.gestures(view);
  const toolIn = (hand: Hand) =>
    hand === "first" ? tool : hand === "second" ? otherTool(gestures, tool) : gestureOfButton(gestures, "middle");
  const brushIn = (hand: Hand) => (toolIn(hand) as Gesture | undefined)?.brush;
  const canDrag = actor.getSnapshot().machine.events.includes("dragTo");
  return {
    press(cell, hand) {
      const chosen = toolIn(hand);
      moveCursor(cell);
      if (chosen) actor.send(isGesture(chosen) ? clicking(game, chosen, view, cell) : { ...chosen.event, cell });
    },
    pressLine(line) {
      const command = game.look.onLine(line);
      if (command) actor.send({ type: "command", command });
    },
    paints: (hand) => canDrag && brushIn(hand) !== undefined,
    beginDrag: (cell, hand) => actor.send({ type: "press", cell, brush: brushIn(hand)?.(view, cell) }),
    dragTo: (cell) => actor.send({ type: "dragTo", cell }),
    endDrag: () => actor.send({ type: "release" }),
  };
}
