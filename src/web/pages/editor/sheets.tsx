import { useEffect, useRef, useState } from "preact/hooks";
import type { EditorPage } from "../../../app/pages/editor.js";
import { fileStemOf } from "../../../app/pages/editor.js";
import { capitalised } from "../../../games/common/words.js";
import { gameCalled } from "../../../games/contract/define.js";
import type { Design } from "../../../games/contract/workbench.js";
import { fileKindsOf, PDF, SVG } from "../../../games/reading/file-kinds.js";
import type { EditorEvent } from "../../../machines/editor/context.js";
import { messageOf } from "../../../machines/work.js";
import { Sheet } from "../../parts/frame.js";
import { Icon } from "../../parts/icons.js";
import type { Opener } from "./opening.js";
import type { Send } from "./pad.js";

const Problem = ({ text }: { text?: string }) => (
  <p class="bad" role="alert" hidden={!text}>
    {text}
  </p>
);

/** Gives what a form's one field holds when it is sent. */
const onValue = (take: (value: string) => void) => (event: Event) => {
  event.preventDefault();
  take(new FormData(event.currentTarget as HTMLFormElement).get("value") as string);
};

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

/** Takes a puzzle where there is nothing to drop one from, as on a phone. */
export function OpenSheet({ open, onClose }: { open: Opener; onClose(): void }) {
  const [problem, setProblem] = useState<string>();
  const take = (content: Blob, source: string) =>
    open(content, source).then(onClose, (error) => setProblem(capitalised(messageOf(error))));
  return (
    <Sheet title="Open a puzzle" onClose={onClose}>
      <form class="asking is-long" onSubmit={onValue((text) => take(new Blob([text]), "the text"))}>
        <label>
          Paste it in any format, or as a link
          <textarea name="value" rows={5} required />
        </label>
        <button type="submit" class="primary">
          Open
        </button>
      </form>
      <label>
        Or choose a file
        <input type="file" onChange={({ currentTarget: { files } }) => files?.[0] && take(files[0], files[0].name)} />
      </label>
      <Problem text={problem} />
    </Sheet>
  );
}

export const HelpSheet = ({ page, legend, onClose }: { page: EditorPage; legend: string; onClose(): void }) => (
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
    <dl class="keys">
      {[{ keys: ["signs"], help: legend }, ...page.actions]
        .filter(({ keys }) => keys[0] !== "tab")
        .flatMap(({ keys: [key], help }) => [
          <dt key={key}>
            <kbd>{key}</kbd>
          </dt>,
          <dd key={help}>{capitalised(help)}</dd>,
        ])}
    </dl>
  </Sheet>
);
