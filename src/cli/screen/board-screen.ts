import type { AnyActorRef } from "xstate";
import { MOVING_KEYS, stepOf } from "../../app/pages/cursor.js";
import { clicking } from "../../app/pages/game.js";
import type { BoardPage } from "../../app/pages/page.js";
import { clockText } from "../../app/pages/time.js";
import { gameCalled } from "../../games/contract/define.js";
import type { Game } from "../../games/contract/game.js";
import type { Button } from "../../games/contract/look.js";
import { gestureOfButton } from "../../games/contract/look.js";
import { gap, span } from "../../games/contract/terminal.js";
import type { View } from "../../games/contract/types.js";
import type { SessionEvent } from "../../machines/session/context.js";
import { terminalLookOf } from "../terminal/look.js";
import { apart } from "./frame.js";
import type { Mouse } from "./input.js";
import { noticeRows } from "./notice.js";
import type { BoardPane, Target } from "./pane.js";
import type { Scene } from "./scene.js";
import { drawScene, titleRow } from "./scene.js";
import type { Screen, Surroundings } from "./screen.js";
import { bindingOf, readingKey } from "./screen.js";

/** A press gives a command, or takes up a brush to drag. */
function pressAt(game: Game, view: View, { row, column }: Target, button: Button): SessionEvent | undefined {
  if (row === undefined || column === undefined) {
    const command = game.look.onLine(row ?? view.height + (column ?? 0));
    return command && { type: "command", command };
  }
  const [cell, gesture] = [row * view.width + column, gestureOfButton(game.look.gestures(view), button)];
  if (!gesture) return undefined;
  return gesture.brush
    ? { type: "press", cell, brush: gesture.brush(view, cell) }
    : clicking(game, gesture, view, cell);
}

/** Draws any page that has a board, and sends its machine the page's actions and the game's gestures. */
export function boardScreen(
  actor: AnyActorRef,
  page: BoardPage,
  pane: BoardPane,
  surroundings: Surroundings,
  more?: Partial<Scene>,
): Screen {
  const { view, focus, overlay, reading, isPlayable } = page;
  const [game, { area }] = [gameCalled(page.game), surroundings];
  // The cursor goes to a hint's move, and before that only to bring a link into sight.
  const staysPut = focus === undefined || (!overlay?.targets && pane.isInSight(view, focus));
  pane.follow(`${focus} ${page.message?.[0]?.text}`, staysPut ? undefined : focus);

  function mouse(mouse: Mouse): void {
    pane.scroll(view, mouse);
    if (!isPlayable) return;
    const [target, cell] = [pane.targetAt(mouse), pane.cellAt(view, mouse)];
    if (mouse.action === "release") actor.send({ type: "release" });
    if (cell !== undefined && (mouse.action === "press" || mouse.action === "drag")) pane.jumpTo(cell, true);
    if (cell !== undefined && mouse.action === "drag") actor.send({ type: "dragTo", cell });
    const event = target && mouse.action === "press" && pressAt(game, view, target, mouse.button);
    if (event) actor.send(event);
  }

  const actions = page.actions.map(bindingOf(actor, () => pane.cursor));
  // The footer names what the moment calls for before the game's own keys, and what is always there after them.
  const always = page.actions.findIndex(({ event }) => event.type === "undo");
  const moving = MOVING_KEYS.map((keys) => ({ ...keys, run: (key: string) => pane.move(view, ...stepOf(key)) }));
  const playing = (isPlayable ? game.look.gestures(view) : []).map(({ keys, word, help, command }) => ({
    keys,
    word,
    help,
    run: () => actor.send({ type: "command", command: command(view, pane.cursor) }),
  }));
  // As in the browser, a key that the page has is not the game's.
  const taken = [...page.actions.flatMap(({ keys }) => keys), ...(page.idleKeys ?? [])];
  const free = [...moving, ...playing]
    .map((move) => ({ ...move, keys: move.keys.filter((key) => !taken.includes(key)) }))
    .filter(({ keys }) => keys.length > 0);
  const read = readingKey(surroundings, "The reasoning", reading);
  return {
    bindings: [...actions.toSpliced(always < 0 ? actions.length : always, 0, ...free), read],
    notes: [game.look.howToPlay(view), "", terminalLookOf(game).mouseHelp],
    // While a slow move is decided, a click waits its turn.
    mouse: isPlayable || !actor.getSnapshot().hasTag("busy") ? mouse : undefined,
    draw() {
      const [title, status] = [titleRow(page), page.ms === undefined ? [] : [span(clockText(page.ms), "bold")]];
      if (page.isBoardHidden)
        return noticeRows(page.message ?? [], area).with(0, [gap(1), ...apart(title, status, area.width - 2)]);
      const showsCursor = isPlayable !== undefined || pane.beyond(view) !== "";
      return drawScene(pane, { ...page, game, title, status, showsCursor, ...more }, surroundings);
    },
  };
}
