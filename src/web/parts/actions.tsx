import { useState } from "preact/hooks";
import type { Action } from "../../app/pages/page.js";
import { capitalised } from "../../games/common/words.js";
import { keepFocus } from "./controls.js";
import { Sheet } from "./frame.js";
import { Icon } from "./icons.js";

/** A phone's bar has room for this many, the last of which may be More. */
const IN_BAR = 5;

function ActionButton({ action: { name, help, keys, isPrimary }, onClick }: { action: Action; onClick(): void }) {
  return (
    <button
      type="button"
      class={isPrimary ? "action primary" : "action"}
      title={`${capitalised(help)} (${keys[0]})`}
      onClick={onClick}
    >
      {!isPrimary && <Icon name={name} />}
      <span>{capitalised(name)}</span>
    </button>
  );
}

/** A page's main actions, and the others behind More. */
export function ActionBar({ actions, run }: { actions: readonly Action[]; run(action: Action): void }) {
  const [showsMore, setShowsMore] = useState(false);
  const main = actions.filter(({ isMain }) => isMain);
  const shown = main.length === actions.length && main.length <= IN_BAR ? main : main.slice(0, IN_BAR - 1);
  const others = actions.filter((action) => !shown.includes(action));

  return (
    <div class="actions" onMouseDown={keepFocus} role="toolbar" aria-label="Actions">
      {shown.map((action) => (
        <ActionButton key={action.keys[0]} action={action} onClick={() => run(action)} />
      ))}
      {others.length > 0 && (
        <button type="button" class="action" aria-haspopup="dialog" onClick={() => setShowsMore(true)}>
          <Icon name="more" />
          <span>More</span>
        </button>
      )}
      {showsMore && (
        <Sheet title="More" onClose={() => setShowsMore(false)}>
          <div class="menu">
            {others.map((action) => (
              <button
                type="button"
                key={action.name}
                onClick={() => {
                  setShowsMore(false);
                  run(action);
                }}
              >
                <Icon name={action.name} />
                <span>
                  <b>{capitalised(action.name)}</b>
                  {action.help !== action.name && (
                    <small>{capitalised(action.help.replace(`${action.name}: `, ""))}</small>
                  )}
                </span>
                <kbd>{action.keys[0]}</kbd>
              </button>
            ))}
          </div>
        </Sheet>
      )}
    </div>
  );
}
