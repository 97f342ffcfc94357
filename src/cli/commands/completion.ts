import { installed } from "../installed.js";
import { print } from "../terminal/output.js";
import { defineCommand } from "./arguments/options.js";

const NAME = installed.name;

/** With nothing offered, each shell falls back on file names. */
const BASH = `_${NAME}() {
  local word
  COMPREPLY=()
  while IFS= read -r word; do
    printf -v word %q "$word"
    COMPREPLY+=("$word")
  done < <(${NAME} --get-yargs-completions "\${COMP_WORDS[@]:0:COMP_CWORD+1}")
}
complete -o bashdefault -o default -F _${NAME} ${NAME}`;

const ZSH = `(( $+functions[compdef] )) || { autoload -Uz compinit && compinit -i }
_${NAME}() {
  local -a offered
  offered=(\${(f)"$(${NAME} --get-yargs-completions "\${(@)words[1,CURRENT]}")"})
  compadd -a offered || _files
}
compdef _${NAME} ${NAME}`;

export const command = defineCommand({
  options: {},
  examples: [["source <($0 completion)", "In ~/.bashrc or ~/.zshrc"]],
  run() {
    const script = process.env.SHELL?.includes("zsh") ? ZSH : BASH;
    print(`###-begin-${NAME}-completions-###\n${script}\n###-end-${NAME}-completions-###\n`);
  },
});
