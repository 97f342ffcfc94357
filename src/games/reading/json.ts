import type { Line } from "../common/lines.js";
import { Refusal } from "../common/refusal.js";
import { UNPRINTABLE } from "../common/words.js";
import type { TextFormat } from "../contract/format.js";

/** One line of JSON. It also escapes the control codes that JSON allows raw, since a terminal may act on them. */
export const jsonLine = (value: unknown): string =>
  `${JSON.stringify(value).replace(UNPRINTABLE, (code) => `\\u${code.charCodeAt(0).toString(16).padStart(4, "0")}`)}\n`;

/** A refusal with no line is given the one that has its field, or else the first. */
export function withLine(refusal: Refusal, lines: readonly Line[]): Refusal {
  if (refusal.line) return refusal;
  const field = refusal.field ?? /"(\w+)"/.exec(refusal.message)?.[1];
  const blamed = lines.find(({ text }) => text.includes(`"${field}"`)) ?? lines[0];
  return new Refusal(refusal.message, blamed.number).showing(refusal.example);
}

export const json: TextFormat = {
  name: "json",
  extension: "json",
  recognises: (line) => line.startsWith("{"),
  // Inside an indented object, a brace after a comma or a bracket opens a nested value.
  splitsAt: (line, before) =>
    before[0].text.endsWith("}") ||
    (line.startsWith("{") && !(before[0].text === "{" && /[[,:]$/.test(before[before.length - 1].text))),
  read(lines) {
    const text = lines.map((line) => line.text).join("\n");
    try {
      return JSON.parse(text);
    } catch (error) {
      const position = Number(/position (\d+)/.exec(String(error))?.[1] ?? 0);
      const line = lines[text.slice(0, position).split("\n").length - 1];
      throw new Refusal("this is not valid JSON; look for a missing quote, comma or bracket", line.number);
    }
  },
  write: jsonLine,
};
