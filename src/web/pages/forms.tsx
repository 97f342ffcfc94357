import { useState } from "preact/hooks";
import { messageOf } from "../../machines/work.js";
import { Sheet } from "../parts/frame.js";
import { useShell } from "../shell.js";
export const Problem = ({ text }: { text?: string }) =>
  text ? (
    <p class="problem" role="alert">
      {text}
    </p>
  ) : null;

/** Gives what a form's one field holds when it is sent. */
export const onValue = (take: (value: string) => void) => (event: Event) => {
  event.preventDefault();
  take(new FormData(event.currentTarget as HTMLFormElement).get("value") as string);
};

/** Takes a text or a file where there is nothing to drop one from, as on a phone. `note` goes with the file. */
export function OpenSheet({ title, note, onClose }: { title: string; note?: string; onClose(): void }) {
  const { bring } = useShell();
  const [problem, setProblem] = useState<string>();
  const take = (content: Blob, source: string) =>
    bring(content, source).then(onClose, (error) => setProblem(`Error: ${messageOf(error)}`));
  return (
    <Sheet title={title} onClose={onClose}>
      <form class="opening" onSubmit={onValue((text) => take(new Blob([text]), "the text"))}>
        <label>
          Paste a link, or a board in any format
          <textarea name="value" rows={5} required spellcheck={false} autocapitalize="off" />
        </label>
        <button type="submit" class="primary">
          Open
        </button>
      </form>
      <label>
        Or choose a file. {note}
        <input type="file" onChange={({ currentTarget: { files } }) => files?.[0] && take(files[0], files[0].name)} />
      </label>
      <Problem text={problem} />
    </Sheet>
  );
}
