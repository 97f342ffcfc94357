import type { ActorRefFrom } from "xstate";
import type { EditorQuestion } from "../../../app/pages/editor.js";
import { UNPRINTABLE } from "../../../games/common/words.js";
import { gameCalled } from "../../../games/contract/define.js";
import { fileKindsOf } from "../../../games/reading/file-kinds.js";
import type { EditorEvent } from "../../../machines/editor/context.js";
import type { editorMachine } from "../../../machines/editor/index.js";
import type { Binding, Screen } from "../screen.js";
import { targetOf, withExtension } from "./target.js";

const CARET = "_";

/** The answer to a question as far as it is typed, and the format that Tab has chosen for a file. */
export interface TypedAnswer {
  text: string;
  format?: string;
}

/** A question that is answered in a line of text: how it reads, and its keys, which change `answer`. */
export function answering(
  editor: ActorRefFrom<typeof editorMachine>,
  question: EditorQuestion,
  answer: TypedAnswer,
): Pick<Screen, "bindings" | "type"> & { line: string } {
  const { text, format } = answer;
  const rewrite = (next: TypedAnswer) => void Object.assign(answer, next);
  const type = (more: string) => rewrite({ text: text + more.replace(UNPRINTABLE, "") });
  const keysWith = (word: string, event: EditorEvent): Binding[] => [
    { keys: ["enter"], word, help: "go ahead", run: () => editor.send(event) },
    { keys: ["backspace"], help: "erase", run: () => rewrite({ text: text.replace(/.$/u, "") }) },
    { keys: ["ctrl-u"], help: "erase it all", run: () => rewrite({ text: "" }) },
  ];
  if (question.asks === "value") {
    const line = `${question.text}${question.value && ` [${question.value}]`}: ${text}${CARET}`;
    return { line, type, bindings: keysWith("set", { type: "set", value: text }) };
  }
  const { context } = editor.getSnapshot();
  const [kinds, target] = [fileKindsOf(gameCalled(context.game)), targetOf(context, text.trim(), format)];
  const next = kinds[(kinds.findIndex(({ name }) => name === target.format) + 1) % kinds.length];
  const chooseNext = () => rewrite({ text: text.trim() && withExtension(text.trim(), next), format: next.name });
  return {
    line: `${question.text} ${target.format}${text ? "" : ` in [${target.path}]`}: ${text}${CARET}`,
    type,
    bindings: [
      ...keysWith("save", { type: "write", target }),
      { keys: ["tab"], word: "format", help: "the next format", run: chooseNext },
    ],
  };
}
