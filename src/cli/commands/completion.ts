import { print } from "../terminal/output.js";
import { defineCommand } from "./arguments/options.js";

/** With nothing offered, each shell falls back on file names. */
const BASH = `_battlesweeper() {
  local word
  COMPREPLY=()
  while IFS= read -r word; do
    printf -v word %q "$word"
    COMPREPLY+=("$word")
  done < <(battlesweeper --get-yargs-completions "\${COMP_WORDS[@]:0:COMP_CWORD+1}")
}
complete -o bashdefault -o default -F _battlesweeper battlesweeper`;

const ZSH = `(( $+functions[compdef] )) || { autoload -Uz compinit && compinit -i }
_battlesweeper() {
  local -a offered
  offered=(\${(f)"$(battlesweeper --get-yargs-completions "\${(@)words[1,CURRENT]}")"})
  compadd -a offered || _files
}
compdef _battlesweeper battlesweeper`;

export const command = defineCommand({
  options: {},
  examples: [["source <($0 completion)", "In ~/.bashrc or ~/.zshrc"]],
  run() {
    const script = process.env.SHELL?.includes("zsh") ? ZSH : BASH;
    print(`###-begin-battlesweeper-completions-###\n${script}\n###-end-battlesweeper-completions-###\n`);
  },
});
