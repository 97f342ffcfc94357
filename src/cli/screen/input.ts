// biome-ignore-all lint/suspicious/noControlCharactersInRegex: they are what a terminal sends.

export interface Mouse {
  readonly action: "press" | "drag" | "release" | "wheel-up" | "wheel-down";
  readonly button: "left" | "middle" | "right";
  /** From 0, at the top left. */
  readonly x: number;
  readonly y: number;
}

/** A printable key is its character, and any other has a name. Pasted text is never keys. */
export type Input = { readonly key: string } | { readonly mouse: Mouse } | { readonly paste: string };

/** How long an Esc waits to see whether it begins a sequence, and how long the rest of one may take. */
const ESCAPE_WAIT_MS = 100;
const SEQUENCE_WAIT_MS = 1000;

const ESC = "\x1b";
const [PASTE_START, PASTE_END] = [`${ESC}[200~`, `${ESC}[201~`];

/** What follows Esc: an old-style mouse report, a console function key, CSI, SS3, a string, or a key with Alt. */
const WHOLE =
  /^\x1b?(?:\[M.{3}|\[\[.|\[(?![M[])[0-?]*[ -/]*[@-~]|O\d*[^\d]|[\]P_^].*?(?:\x07|\x1b\\)|[^[O\]P_^\x1b\x03][\x80-\xbf]*)/s;
const BEGUN = /^\x1b?(?:\[M.{0,2}|\[\[|\[[0-?]*[ -/]*|O\d*|[\]P_^][^\x03]*)?$/s;

const FINAL_KEYS: Record<string, string> = {
  A: "up",
  B: "down",
  C: "right",
  D: "left",
  H: "home",
  F: "end",
  Q: "f2",
  Z: "backtab",
};
const NUMBERED_KEYS: Record<string, string> = {
  1: "home",
  3: "delete",
  4: "end",
  5: "pageup",
  6: "pagedown",
  7: "home",
  8: "end",
  12: "f2",
};
/** The keypad's Enter, and F2 on the Linux console. */
const ODD_KEYS: Record<string, string> = { OM: "enter", "[[B": "f2" };
const PLAIN_KEYS: Record<string, string> = {
  "\r": "enter",
  "\n": "enter",
  "\t": "tab",
  " ": "space",
  "\x7f": "backspace",
  "\b": "backspace",
};

const BUTTONS = ["left", "middle", "right"] as const;
const MODIFIER_BITS = 4 | 8 | 16;
const DRAG_BIT = 32;
const WHEEL: Record<number, Mouse["action"]> = { 64: "wheel-up", 65: "wheel-down" };

const utf8 = (bytes: string) => Buffer.from(bytes, "latin1").toString();

function inputOfSequence(sequence: string): Input | undefined {
  const report = /^\[<(\d+);(\d+);(\d+)([Mm])$/.exec(sequence);
  if (report) {
    const [code, x, y] = [Number(report[1]) & ~MODIFIER_BITS, report[2], report[3]].map(Number);
    const button = WHEEL[code] ? "left" : BUTTONS[code & ~DRAG_BIT];
    const action = WHEEL[code] ?? (report[4] === "m" ? "release" : code & DRAG_BIT ? "drag" : "press");
    return button && { mouse: { action, button, x: x - 1, y: y - 1 } };
  }
  const [, final, number] = /^[[O]([A-Z])$|^\[(\d+)~$/.exec(sequence) ?? [];
  const key = ODD_KEYS[sequence] ?? FINAL_KEYS[final] ?? NUMBERED_KEYS[number];
  return key ? { key } : undefined;
}

function keyOf(bytes: string): string {
  const code = bytes.charCodeAt(0);
  return PLAIN_KEYS[bytes] ?? (code < 32 ? `ctrl-${String.fromCharCode(code + 96)}` : utf8(bytes));
}

/** Cuts a terminal's bytes into keys, clicks and pastes. What it does not understand it swallows whole. */
export class InputDecoder {
  readonly #take: (input: Input) => void;
  /** Bytes, as Latin-1. */
  #pending = "";
  #timer: NodeJS.Timeout | undefined;
  #escapedAt = -Infinity;

  constructor(take: (input: Input) => void) {
    this.#take = take;
  }

  readonly push = (chunk: Buffer): void => {
    const bytes = chunk.toString("latin1");
    // On a slow link the rest of a sequence can come after its Esc was taken for the key.
    const isLateRest = Date.now() - this.#escapedAt < SEQUENCE_WAIT_MS && /^[[O]./s.test(bytes);
    this.#pending += (isLateRest ? ESC : "") + bytes;
    this.#escapedAt = -Infinity;
    this.close();
    while (this.#pending !== "" && this.#takeNext());
    if (this.#pending === "") return;
    const isEscape = this.#pending === ESC || this.#pending === ESC + ESC;
    this.#timer = setTimeout(() => this.#giveUp(isEscape), isEscape ? ESCAPE_WAIT_MS : SEQUENCE_WAIT_MS);
  };

  close(): void {
    clearTimeout(this.#timer);
  }

  #giveUp(isEscape: boolean): void {
    // A paste may stall for any time, and its rest must still not run as keys.
    if (this.#pending.startsWith(PASTE_START)) return;
    this.#pending = "";
    if (!isEscape) return;
    this.#escapedAt = Date.now();
    this.#take({ key: "escape" });
  }

  /** Says whether the pending bytes began with something whole. */
  #takeNext(): boolean {
    const [length, input] = this.#next();
    this.#pending = this.#pending.slice(length);
    if (input) this.#take(input);
    return length > 0;
  }

  #next(): [length: number, input?: Input] {
    const bytes = this.#pending;
    if (bytes.startsWith(PASTE_START)) {
      const end = bytes.indexOf(PASTE_END);
      if (end >= 0) return [end + PASTE_END.length, { paste: utf8(bytes.slice(PASTE_START.length, end)) }];
      return bytes.endsWith("\x03") ? [bytes.length - 1] : [0];
    }
    if (bytes[0] !== ESC) {
      const [character] = /^.[\x80-\xbf]*/s.exec(bytes) as RegExpExecArray;
      return [character.length, { key: keyOf(character) }];
    }
    const rest = bytes.slice(1);
    if (/^.?\[(<|200~)/s.test(rest) && rest[0] === ESC) return [1];
    const [sequence] = WHOLE.exec(rest) ?? [];
    if (sequence !== undefined) return [1 + sequence.length, inputOfSequence(sequence)];
    return BEGUN.test(rest) ? [0] : [1 + (/^[^\0-\x1f]*/.exec(rest) as RegExpExecArray)[0].length];
  }
}
