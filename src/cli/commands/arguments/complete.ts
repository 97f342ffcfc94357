import { printable } from "../../../games/common/words.js";
import { print } from "../../terminal/output.js";
import { asText } from "../../terminal/tables.js";
import { type Listed, nameOf, type Option } from "./options.js";

async function candidates([menu, ...named]: readonly Listed[], words: readonly string[]): Promise<readonly string[]> {
  const [before = "", current = ""] = [words.at(-2), words.at(-1)];
  const listed = words.length > 1 ? named.find((each) => nameOf(each) === words[0]) : undefined;
  const { positionals = {}, options } = (await (listed ?? menu).load()).command;
  const valuesOf = (option?: Option) => option?.suggest?.(words) ?? option?.choices?.map(String) ?? [];
  if (current.startsWith("-")) return [...Object.keys(options), "help"].map((name) => `--${name}`);
  if (words.length < 2) return named.map(nameOf);
  const option = before.startsWith("--") ? options[before.slice(2)] : undefined;
  return valuesOf(option?.requiresArg ? option : Object.values(positionals)[0]);
}

/** Tells the shell what the last of the words, which follow the program's name, may become. */
export async function complete(commands: readonly Listed[], words: readonly string[]): Promise<void> {
  // Bash makes a word of the = after an option, and zsh leaves it in.
  const [, option = "", current] = /^(--[\w-]+=)?=?(.*)$/s.exec(words.at(-1) ?? "") ?? [];
  const before = [...words.slice(0, -1), ...(option ? [option.slice(0, -1)] : [])].filter((word) => word !== "=");
  const offered = await candidates(commands, [...before, current]);
  print(asText(offered.filter((word) => word.startsWith(current)).map((word) => printable(option + word))));
}
