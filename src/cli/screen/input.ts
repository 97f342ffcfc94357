import { emitKeypressEvents, type Interface, type Key } from "node:readline";

export interface Mouse {
  readonly action: "press" | "drag" | "release" | "wheel-up" | "wheel-down";
  readonly button: "left" | "middle" | "right";
  /** From 0, at the top left. */
  readonly x: number;
  readonly y: number;
}

/** No key sequence takes longer than this to arrive, so a lone Esc need wait no longer. */
const ESCAPE_TIMEOUT_MS = 40;
const MOUSE_PREFIX = "\x1b[<";
const LONGEST_REPORT = 20;
const BUTTONS = ["left", "middle", "right"] as const;
const DRAG_BIT = 32;
const WHEEL_BIT = 64;

function parseMouse(report: string): Mouse | undefined {
  const match = /^(\d+);(\d+);(\d+)([Mm])$/.exec(report);
  if (!match) return undefined;
  const [code, x, y] = match.slice(1, 4).map(Number);
  const button = BUTTONS[code & 3];
  const wheel = code & WHEEL_BIT ? (["wheel-up", "wheel-down"] as const)[code & 3] : undefined;
  if (!button || (code & WHEEL_BIT && !wheel)) return undefined;
  return {
    action: wheel ?? (match[4] === "m" ? "release" : code & DRAG_BIT ? "drag" : "press"),
    button,
    x: x - 1,
    y: y - 1,
  };
}

/** A printable key is its character. Any other has readline's name, with `ctrl-` before it if that was held. */
function nameOf({ name = "", ctrl, sequence = "" }: Key): string {
  if (/^[!-~]$/.test(sequence)) return sequence;
  return ctrl ? `ctrl-${name}` : name === "return" ? "enter" : name;
}

/** Reports keys and the mouse until the returned function is called. */
export function listen(
  input: NodeJS.ReadStream,
  onKey: (key: string) => void,
  onMouse: (mouse: Mouse) => void,
): () => void {
  // Readline knows nothing of mouse reports, and hands over all but their start a character at a time.
  let report: string | undefined;
  const onKeypress = (_: string, key: Key) => {
    if (key.sequence === MOUSE_PREFIX) report = "";
    else if (report === undefined) onKey(nameOf(key));
    else {
      report += key.sequence;
      if (/^[\d;]*$/.test(report) && report.length < LONGEST_REPORT) return;
      const mouse = parseMouse(report);
      report = undefined;
      if (mouse) onMouse(mouse);
    }
  };
  emitKeypressEvents(input, { escapeCodeTimeout: ESCAPE_TIMEOUT_MS } as unknown as Interface);
  input.on("keypress", onKeypress).resume();
  return () => input.off("keypress", onKeypress).pause();
}
