import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { ActorRefFrom } from "xstate";
import type { EditorPage } from "../../../app/pages/editor.js";
import { editorPage } from "../../../app/pages/editor.js";
import { editorKeys } from "../../../app/pages/editor-keys.js";
import type { Action, Paragraph } from "../../../app/pages/page.js";
import { said, withGhosts } from "../../../app/pages/page.js";
import { gameCalled } from "../../../games/contract/define.js";
import type { Picture } from "../../../games/contract/look.js";
import { spriteOf } from "../../../games/contract/look.js";
import type { Suggestion } from "../../../games/contract/workbench.js";
import type { EditorEvent } from "../../../machines/editor/context.js";
import { benchOf, problemWith } from "../../../machines/editor/context.js";
import type { Bench } from "../../../machines/editor/edits.js";
import { isBlank } from "../../../machines/editor/edits.js";
import type { editorMachine } from "../../../machines/editor/index.js";
import { BoardCanvas } from "../../board/board.js";
import { ActionBar } from "../../parts/actions.js";
import { Switch } from "../../parts/controls.js";
import { PageFrame } from "../../parts/frame.js";
import { Icon, IconButton } from "../../parts/icons.js";
import { useKeys } from "../../parts/keys.js";
import { ShareSheet } from "../../parts/share.js";
import { Words } from "../../parts/words.js";
import { useShell } from "../../shell.js";
import { OpenSheet } from "../forms.js";
import { FieldList } from "./fields.js";
import { addIcons } from "./icons.js";
import type { DrawingTool } from "./input.js";
import { touchesOf } from "./input.js";
import type { Send } from "./pad.js";
import { faceOf, Pad } from "./pad.js";
import { HelpSheet, QuestionSheet } from "./sheets.js";
import "./editor.css";

const OPEN: Action = {
  name: "open",
  help: "another puzzle, from a text or a file",
  keys: ["O"],
  event: { type: "load" },
};

/** The actions that have no control of their own, those for the bar first. */
function barOf({ actions, isDrawing }: EditorPage): Action[] {
  const ofType = (...types: string[]) => types.flatMap((type) => actions.filter(({ event }) => event.type === type));
  const rest = [...ofType("redo", ...(isDrawing ? [] : ["give"]), "change"), OPEN, ...ofType("clear", "quit")];
  return [...ofType("undo", "hint", "play", "save"), ...rest.map((action) => ({ ...action, isMain: false }))];
}

/** A blank board has no verdict worth reading, so it says how to begin. */
function wordsOf(
  { outcome, verdict, message = [], isDrawing, wanted }: EditorPage,
  bench: Bench,
  suggestion?: Suggestion,
): Paragraph[] {
  const start = isDrawing
    ? "Draw the answer: tap a cell, or drag over several. Then choose the cells to give."
    : `Copy a puzzle in on the pad, starting with ${wanted}. Or choose Draw, and make your own.`;
  const words = verdict && isBlank(bench) ? [said(start)] : [verdict, suggestion && said(suggestion.text), ...message];
  return [outcome ? said(outcome, "strong") : undefined, ...words].filter((each) => each !== undefined);
}

/** A met clue is struck out for a player, but a setter needs to read it. */
function pictureOf({ game, view, overlay = {} }: EditorPage): Picture {
  const picture = gameCalled(game).look.picture(withGhosts(view, overlay));
  return { ...picture, clues: picture.clues?.map(({ text, state }) => (state === "met" ? { text } : { text, state })) };
}

export function EditorView({ actor }: { actor: ActorRefFrom<typeof editorMachine> }) {
  const { app } = useShell();
  const snapshot = actor.getSnapshot();
  const [page, bench, keys] = [editorPage(snapshot), benchOf(snapshot.context), editorKeys(snapshot.context)];
  const { view, cursor, question, isDrawing, verdict } = page;
  const { design, workbench } = bench;
  const [game, picture] = [gameCalled(page.game), pictureOf(page)];
  const [sheet, setSheet] = useState<"open" | "share" | "help">();
  const [tool, setTool] = useState<DrawingTool>("draw");
  const [usesKeys, setUsesKeys] = useState(false);
  const [pointed, point] = useState<readonly number[]>([]);

  const [send, close] = [actor.send as Send, () => setSheet(undefined)];
  // The bar stays as it was under a question, whose own actions are on its sheet.
  const bar = useRef<Action[]>([]);
  if (!question) bar.current = barOf(page);

  useKeys((key) => {
    const typing = keys.find((each) => each.keys.includes(key));
    // Tab is the browser's.
    const action = page.actions.find((each) => key !== "tab" && each.keys.includes(key));
    setUsesKeys(true);
    if (typing) typing.eventsOf(key).forEach(send);
    else if (action) send(action.event as EditorEvent);
    else if (key === "?" || OPEN.keys.includes(key)) setSheet(key === "?" ? "help" : "open");
    else return false;
    return true;
  });

  function share(): void {
    const problem = problemWith(snapshot.context);
    if (problem) app.notices.tell(`There is nothing to share: ${problem.message}.`);
    else setSheet("share");
  }

  const isHinting = verdict === undefined;
  // While the lines' clues are being copied in, what is still open and what to add would only distract.
  const isCopying = !isDrawing && !isHinting && cursor.line !== undefined;
  const suggestion = isCopying || isBlank(bench) ? undefined : page.suggestion;
  const showsCursor = !isHinting && (!isDrawing || usesKeys);
  const overlay = {
    ...page.overlay,
    ...(isCopying && { lit: [] }),
    // While typing, the ring round a suggested cell would be taken for the cursor.
    ...(!isDrawing && !isHinting && { targets: [] }),
    ...(showsCursor && cursor.line !== undefined && { lines: [cursor.line] }),
  };

  const words = wordsOf(question ? { ...page, outcome: undefined } : page, bench, suggestion);
  useLayoutEffect(() => point([]), [design]);
  addIcons(Object.keys(workbench.settings));
  const buttons = (
    <>
      <IconButton icon="share" label="Share" onClick={share} />
      <IconButton icon="help" label="How to use the editor" onClick={() => setSheet("help")} />
    </>
  );
  return (
    <PageFrame kind="board" title={page.title} subtitle={page.subtitle} buttons={buttons}>
      <div
        class={`table editor${isDrawing ? "" : " has-pad"}`}
        style={{ "--shape": (view.width + 1) / (view.height + 1) }}
      >
        <div class="counts">
          <Switch
            label="How to make the puzzle"
            options={["type", "draw"].map((id) => ({ id, name: id }))}
            chosen={isDrawing ? "draw" : "type"}
            choose={() => send({ type: "switch" })}
          />
          <FieldList page={page} picture={picture} send={send} />
        </div>
        <BoardCanvas
          label={`${game.title} board`}
          look={game.look}
          picture={picture}
          overlay={overlay}
          cursor={cursor.nearest}
          showsCursor={showsCursor && cursor.cell !== undefined}
          focus={page.focus ?? (cursor.cell === undefined ? cursor.nearest : undefined)}
          pointed={pointed}
          touches={touchesOf(design, tool, send)}
        />
        <div class="dock">
          <Words game={game} size={view} message={words} point={point} />
          {suggestion && (
            <button type="button" class="accept" onClick={() => send({ type: "accept" })}>
              {suggestion.glyph === workbench.blank ? (
                <Icon name="minus" />
              ) : (
                <b aria-hidden="true">{faceOf(spriteOf(picture, suggestion.glyph, workbench.blank))}</b>
              )}
              {suggestion.glyph === workbench.blank ? "Drop" : "Add"}
            </button>
          )}
          {isHinting ? (
            <button type="button" onClick={() => send({ type: "cancel" })}>
              Hide the hint
            </button>
          ) : isDrawing ? (
            <Switch
              label="What a tap does"
              options={[
                { id: "draw", name: "The answer" },
                { id: "give", name: "A given" },
              ]}
              held={tool === "draw" ? "give" : "draw"}
              chosen={tool}
              choose={(chosen) => setTool(chosen)}
            />
          ) : (
            <Pad bench={bench} page={page} picture={picture} send={send} />
          )}
          <ActionBar
            actions={bar.current}
            run={(action) => (action.name === OPEN.name ? setSheet("open") : send(action.event as EditorEvent))}
          />
        </div>
      </div>
      <QuestionSheet page={page} design={design} send={send} />
      {sheet === "open" && <OpenSheet title="Open a puzzle" onClose={close} />}
      {sheet === "share" && <ShareSheet puzzle={workbench.puzzleOf(design)} onClose={close} />}
      {sheet === "help" && <HelpSheet keys={[...keys, ...page.actions]} onClose={close} />}
    </PageFrame>
  );
}
