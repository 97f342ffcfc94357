import type { EditorQuestion } from "../../../app/pages/editor.js";
import { signsOf } from "../../../app/pages/editor.js";
import { UNPRINTABLE } from "../../../games/common/words.js";
import { gameCalled } from "../../../games/contract/define.js";
import type { Workbench } from "../../../games/contract/workbench.js";
import { fileKindsOf } from "../../../games/reading/file-kinds.js";
import type { EditorEvent } from "../../../machines/editor/context.js";
import type { Binding, Screen } from "../screen.js";
import type { Keyboard } from "./keyboard.js";
import { typeAt } from "./keyboard.js";
import { targetOf, withExtension } from "./target.js";

const CARET = "_";

/** The keys that enter clues and givens. */
export function typingKeys(keyboard: Keyboard, workbench: Workbench): Binding[] {
  const { lineClue, legend } = workbench;
  const signs = signsOf(workbench);
  const clues = {
    keys: [..."0123456789-"],
    label: "0-9 -",
    help: `a ${lineClue?.name}, or a hidden one`,
    run: (digit: string) =>
      typeAt(
        keyboard,
        digit === "-"
          ? { type: "command", event: { type: "enterClue", clue: null, steps: 1 } }
          : { type: "digit", digit },
      ),
  };
  return [
    ...(lineClue ? [clues] : []),
    {
      keys: Object.keys(signs),
      label: "signs",
      help: legend,
      run: (sign) => typeAt(keyboard, { type: "command", event: signs[sign] }),
    },
    {
      keys: ["space", ","],
      label: "space",
      help: `pass over a cell${lineClue ? `, or end a ${lineClue.name} that could go on` : ""}`,
      run: () => keyboard.send({ type: "space" }),
    },
    { keys: ["backspace"], help: "go back and erase", run: () => keyboard.send({ type: "backspace" }) },
  ];
}

/** A question that is answered in a line of text: how it reads, and its keys. */
export function answering(
  keyboard: Keyboard,
  question: EditorQuestion,
): Pick<Screen, "bindings" | "type"> & { line: string } {
  const { editor, text, format } = keyboard.getSnapshot().context;
  const rewrite = (next: string) => keyboard.send({ type: "answer", text: next, format });
  const type = (more: string) => rewrite(text + more.replace(UNPRINTABLE, ""));
  const erasing = [
    { keys: ["backspace"], help: "erase", run: () => rewrite(text.replace(/.$/u, "")) },
    { keys: ["ctrl-u"], help: "erase it all", run: () => rewrite("") },
  ];
  const enter = (word: string, event: EditorEvent) => ({
    keys: ["enter"],
    word,
    help: "go ahead",
    run: () => editor.send(event),
  });
  if (question.asks === "value") {
    const line = `${question.text}${question.value && ` [${question.value}]`}: ${text}${CARET}`;
    return { line, type, bindings: [enter("set", { type: "set", value: text }), ...erasing] };
  }
  const { context } = editor.getSnapshot();
  const [kinds, target] = [fileKindsOf(gameCalled(context.game)), targetOf(context, text.trim(), format)];
  const next = kinds[(kinds.findIndex(({ name }) => name === target.format) + 1) % kinds.length];
  const chooseNext = () =>
    keyboard.send({ type: "answer", text: text.trim() && withExtension(text.trim(), next), format: next.name });
  return {
    line: `${question.text} ${target.format}${text ? "" : ` in [${target.path}]`}: ${text}${CARET}`,
    type,
    bindings: [
      enter("save", { type: "write", target }),
      { keys: ["tab"], word: "format", help: "the next format", run: chooseNext },
      ...erasing,
    ],
  };
}
