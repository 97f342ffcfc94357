import { capitalised } from "../../games/common/words.js";

/** A pointer leaves the keys with the board, where Space makes a move and does not press the button again. */
export const keepFocus = (event: Event): void => event.preventDefault();

interface SwitchProps<Option extends string> {
  readonly label: string;
  readonly options: readonly { readonly id: Option; readonly name: string; readonly help?: string }[];
  readonly chosen: Option;
  /** Among tools: the one that a hold uses. It and the chosen one then say how they are used. */
  readonly held?: Option;
  readonly isSpare?: boolean;
  choose(option: Option): void;
}

/** A row of buttons of which one is down. */
export const Switch = <Option extends string>({
  label,
  options,
  chosen,
  held,
  isSpare,
  choose,
}: SwitchProps<Option>) => (
  <div class={isSpare ? "tools is-spare" : "tools"} role="toolbar" aria-label={label} onMouseDown={keepFocus}>
    {options.map(({ id, name, help }) => (
      <button
        type="button"
        key={id}
        aria-pressed={id === chosen}
        title={help && capitalised(help)}
        onClick={() => id !== chosen && choose(id)}
      >
        {capitalised(name)}
        {held && <small class={id === chosen ? "for-first" : id === held ? "for-second" : ""} aria-hidden="true" />}
      </button>
    ))}
  </div>
);

/** What each key does. A `label` stands for keys that are too many to list. */
export const KeyList = ({ keys }: { keys: readonly { keys: readonly string[]; label?: string; help: string }[] }) => (
  <dl class="keys">
    {keys.flatMap(({ keys, label, help }) => [
      <dt key={`${keys}`}>
        {(label ? [label] : keys.slice(0, 2)).map((key) => (
          <kbd key={key}>{key}</kbd>
        ))}
      </dt>,
      <dd key={`${keys} help`}>{capitalised(help)}</dd>,
    ])}
  </dl>
);
