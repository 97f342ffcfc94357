import { useEffect, useRef } from "preact/hooks";
import type { EditorPage } from "../../../app/pages/editor.js";
import { fileStemOf } from "../../../app/pages/editor.js";
import type { Action } from "../../../app/pages/page.js";
import { capitalised } from "../../../games/common/words.js";
import { gameCalled } from "../../../games/contract/define.js";
import type { Design } from "../../../games/contract/workbench.js";
import { fileKindsOf, PDF, SVG } from "../../../games/reading/file-kinds.js";
import type { EditorEvent } from "../../../machines/editor/context.js";
import { KeyList } from "../../parts/controls.js";
import { Sheet } from "../../parts/frame.js";
import { Icon } from "../../parts/icons.js";
import { onValue, Problem } from "../forms.js";

import type { Send } from "./pad.js";

function FormatList({ game, design, send }: { game: string; design: Design; send: Send }) {
  const kinds = fileKindsOf(gameCalled(game)).filter(({ name }) => name !== PDF);
  const uses: Record<string, string> = { json: "holds it all", [SVG]: "a picture to print" };
  return (
    <div class="menu">
      {kinds.map(({ name: format, extension }) => {
        const path = `${fileStemOf(design)}.${extension}`;
        return (
          <button type="button" key={format} onClick={() => send({ type: "write", target: { path, format } })}>
            <Icon name="save" />
            <span>
              <b>{format}</b>
              <small>{[path, uses[format]].filter(Boolean).join(" · ")}</small>
            </span>
          </button>
        );
      })}
    </div>
  );
}

/** What the editor is asking, over the page. */
export function QuestionSheet({ page, design, send }: { page: EditorPage; design: Design; send: Send }) {
  const { question, outcome, actions, game } = page;
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => field.current?.select(), [question?.text]);
  if (!question) return null;
  // A download leaves the edits in the browser, so it is no way to leave.
  const choices = actions.filter(({ event }) => event.type !== "save" && event.type !== "cancel");
  return (
    <Sheet key={question.asks} title={question.text} onClose={() => send({ type: "cancel" })}>
      {question.asks === "value" && (
        <form class="asking" onSubmit={onValue((value) => send({ type: "set", value }))}>
          <input
            ref={field}
            name="value"
            aria-label={question.text}
            defaultValue={question.value}
            autocomplete="off"
            autocapitalize="off"
          />
          <button type="submit" class="primary">
            Set
          </button>
        </form>
      )}
      <Problem text={outcome} />
      {question.asks === "file" && <FormatList game={game} design={design} send={send} />}
      {question.asks === "nothing" && <progress aria-label={question.text} />}
      {choices.length > 0 && (
        <div class="row">
          {choices.map(({ name, event }) => (
            <button type="button" key={name} onClick={() => send(event as EditorEvent)}>
              {capitalised(name)}
            </button>
          ))}
        </div>
      )}
    </Sheet>
  );
}

type KeyHelp = Pick<Action, "keys" | "help"> & { label?: string };

export const HelpSheet = ({ keys, onClose }: { keys: readonly KeyHelp[]; onClose(): void }) => (
  <Sheet title="How to use the editor" onClose={onClose}>
    <p>
      <b>Type</b> copies a puzzle that you have. Choose a place on the board, and enter what it shows on the pad. Hint
      then says what comes next.
    </p>
    <p>
      <b>Draw</b> makes one of your own. Draw the answer, and choose the cells to give. The lit cells are those that the
      clues still leave open.
    </p>
    <p>
      Your edits are kept as you make them. Undo takes back anything, even clearing the board or opening another puzzle.
    </p>
    <KeyList keys={keys.filter(({ keys }) => keys[0] !== "tab")} />
  </Sheet>
);
