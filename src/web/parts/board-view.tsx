import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { AnyActorRef } from "xstate";
import { cursorAfter } from "../../app/pages/cursor.js";
import type { Action, BoardPage, Paragraph } from "../../app/pages/page.js";
import { said, withGhosts } from "../../app/pages/page.js";
import { clockText } from "../../app/pages/time.js";
import { centreOf } from "../../games/common/grid.js";
import { gameCalled } from "../../games/contract/define.js";
import type { Game } from "../../games/contract/game.js";
import type { Picture } from "../../games/contract/look.js";
import { BoardCanvas } from "../board/board.js";
import type { Tool } from "../board/tools.js";
import { nameOfTool, otherTool, toolsOf, touchesFor } from "../board/tools.js";
import { ActionBar } from "./actions.js";
import { KeyList, Switch } from "./controls.js";
import { PageFrame, Sheet } from "./frame.js";
import { IconButton, Outlines } from "./icons.js";
import { InspectorSwitch } from "./inspector-switch.js";
import { useKeys } from "./keys.js";
import { AfterBoard } from "./redraw.js";
import { Words } from "./words.js";

interface BoardViewProps {
  readonly actor: AnyActorRef;
  readonly page: BoardPage;
  /** Where the cursor, and a board too large for the screen, start. */
  readonly start?: number;
  /** How closely such a board is shown: see `BoardCanvas`. */
  readonly cellSize?: number;
  /** Whether the words are the main thing, as in a lesson, and so get more of a phone's screen. */
  readonly isWordy?: boolean;
  /** More words, which depend on what a tap and a hold are set to do. */
  readonly toolHelp?: (tap: Tool, hold?: Tool) => Paragraph;
  /** More for the top bar, and for the place between the words and the actions. */
  readonly buttons?: ComponentChildren;
  readonly children?: ComponentChildren;
  /** Goes among the words, under the headline. */
  readonly inset?: ComponentChildren;
}

/** The pieces to find, each ticked off once it is found, and the game's counter. */
function PieceList({ picture: { pieces = [], counter, sprites } }: { picture: Picture }) {
  return (
    <div class="counts">
      {pieces.length > 0 && (
        <ul aria-label="The pieces to find">
          {pieces.map(({ glyphs, wanted, found }) => (
            <li
              key={glyphs}
              class={found === wanted ? "is-found" : found > wanted ? "bad" : ""}
              aria-label={`${glyphs.length} long: ${found} of ${wanted} found`}
            >
              {glyphs.length > 5 || pieces.length > 5 ? (
                <b>{glyphs.length}:</b>
              ) : (
                <Outlines squares={[...glyphs].map((glyph) => sprites?.[glyph]?.shapes)} />
              )}
              <span>{found === wanted ? "✓" : found > wanted ? "!" : `×${wanted - found}`}</span>
            </li>
          ))}
        </ul>
      )}
      {counter && <p class={pieces.length > 0 ? "counter is-spare" : "counter"}>{counter}</p>}
    </div>
  );
}

function HelpSheet({ game, page, onClose }: { game: Game; page: BoardPage; onClose(): void }) {
  const gestures = game.look.gestures(page.view);
  const keys = [{ keys: ["arrows", "hjkl"], help: "move the cursor" }, ...gestures, ...page.actions];
  return (
    <Sheet title="How to play" onClose={onClose}>
      <p>{game.look.howToPlay(page.view)}</p>
      <p>
        A tap or a click does what is chosen under the board. A long press, or the right button, does the other main
        thing.
        {gestures.some(({ brush }) => brush) && " Drag to mark several cells."}
        {game.look.onLine(0) && " Tap a clue to finish its line."} Pinch to zoom.
      </p>
      <p class="switch-row">
        <InspectorSwitch onFlip={onClose} /> See the statecharts at work as you play.
      </p>
      <KeyList keys={keys} />
    </Sheet>
  );
}

/** Draws any page that has a board, and sends its machine the page's actions and the game's gestures. */
export function BoardView({
  actor,
  page,
  start,
  cellSize,
  isWordy,
  toolHelp,
  buttons,
  children,
  inset,
}: BoardViewProps) {
  const { view, overlay = {}, focus, isPlayable } = page;
  const game = gameCalled(page.game);
  const [place, setPlace] = useState({ cell: start ?? centreOf(view), isShown: false });
  const [toolName, setToolName] = useState<string>();
  const [pointed, point] = useState<readonly number[]>([]);
  const [showsHelp, setShowsHelp] = useState(false);
  const picture = useMemo(() => game.look.picture(withGhosts(view, overlay)), [view.cells, overlay.ghosts]);
  const gestures = game.look.gestures(view);
  const tools = toolsOf(gestures, page.actions);
  const tool = tools.find((each) => nameOfTool(each) === toolName) ?? tools[0];
  const cursor = Math.min(place.cell, view.cells.length - 1);
  const run = ({ event, needsCell }: Action) => actor.send(needsCell ? { ...event, cell: cursor } : event);

  useLayoutEffect(() => {
    if (pointed.length > 0) point([]);
    // The cursor goes to a hint's move, so that a key can make it.
    if (focus !== undefined && overlay.targets) setPlace({ ...place, cell: focus });
  }, [focus, page.message?.[0]?.text]);

  useKeys((key) => {
    const action = page.actions.find(({ keys }) => keys.includes(key));
    const gesture =
      isPlayable && !page.idleKeys?.includes(key) ? gestures.find(({ keys }) => keys.includes(key)) : undefined;
    const cell = action || gesture ? undefined : cursorAfter(key, view, cursor);
    if (action) run(action);
    else if (gesture) actor.send({ type: "command", command: gesture.command(view, cursor) });
    else if (key === "?") setShowsHelp(true);
    if (gesture || cell !== undefined) setPlace({ cell: cell ?? cursor, isShown: true });
    return Boolean(action ?? gesture) || cell !== undefined;
  });

  const touches = isPlayable
    ? touchesFor(actor, game, view, tool, (cell) => setPlace({ cell, isShown: false }))
    : undefined;
  const odds = overlay.odds && [
    said("Each figure is that cell's risk. ✓ is certainly safe, and ! certainly not.", "quiet"),
  ];
  const message = page.message ?? odds ?? (picture.warning ? [said(picture.warning, "bad")] : []);
  const hold = otherTool(gestures, tool);
  // A hint's reason needs the tools' room on a phone. Its first stage is short, and leaves the move to the player.
  const isTelling = page.actions.some(({ event }) => event.type === "followHint");
  const bar = (
    <>
      {page.ms !== undefined && (
        <p class="clock" role="timer">
          {clockText(page.ms)}
        </p>
      )}
      {buttons}
      <IconButton icon="help" label="How to play" onClick={() => setShowsHelp(true)} />
    </>
  );
  return (
    <PageFrame kind="board" title={page.title} subtitle={page.subtitle} buttons={bar}>
      <div
        class={`table${isWordy ? " is-wordy" : ""}${page.isBoardHidden ? " is-hidden" : ""}`}
        style={{ "--shape": (view.width + 1) / (view.height + 1) }}
      >
        <AfterBoard board={view.cells}>
          <PieceList picture={picture} />
        </AfterBoard>
        <BoardCanvas
          label={`${page.title} board`}
          look={game.look}
          picture={picture}
          overlay={overlay}
          cursor={cursor}
          showsCursor={place.isShown}
          focus={focus}
          cellSize={cellSize}
          pointed={pointed}
          touches={touches}
        />
        <AfterBoard board={view.cells}>
          <div class="dock">
            <Words
              game={game}
              size={view}
              headline={page.headline}
              earlier={page.earlier}
              message={toolHelp ? [...message, toolHelp(tool, hold)] : message}
              point={point}
              inset={inset}
            />
            {children}
            {isPlayable && tools.length > 1 && (
              <Switch
                label="What a tap does"
                options={tools.map((each) => ({ id: nameOfTool(each), name: nameOfTool(each), help: each.help }))}
                chosen={nameOfTool(tool)}
                held={hold?.word}
                isSpare={isTelling}
                choose={setToolName}
              />
            )}
            <ActionBar actions={page.actions.filter(({ needsCell }) => !needsCell)} run={run} />
          </div>
        </AfterBoard>
      </div>
      {showsHelp && <HelpSheet game={game} page={page} onClose={() => setShowsHelp(false)} />}
    </PageFrame>
  );
}
