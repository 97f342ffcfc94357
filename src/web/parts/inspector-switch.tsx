import { useShell } from "../shell.js";
import { keepFocus } from "./controls.js";
import { Icon } from "./icons.js";
import { useRedraw } from "./redraw.js";

/** While the inspector is open: how to close it. It outlasts the pages, and so their switches. */
let opened: Promise<() => void> | undefined;

/** Opens the statecharts beside the page, or closes them. Nothing of them is loaded before that. */
export function InspectorSwitch({ onFlip }: { onFlip?: () => void }) {
  const { lobby, app } = useShell();
  const redraw = useRedraw();

  function flip(): void {
    opened?.then((close) => close());
    opened = opened ? undefined : import("../inspector/beside.js").then(({ inspectBeside }) => inspectBeside(lobby));
    redraw();
    onFlip?.();
    opened?.catch(() => {
      opened = undefined;
      app.notices.tell("Error: the statecharts could not be loaded. Check the connection, and reload.");
    });
  }

  return (
    <button
      type="button"
      class="icon-button switch"
      aria-label="Statecharts"
      title="Statecharts"
      aria-pressed={opened !== undefined}
      onMouseDown={keepFocus}
      onClick={flip}
    >
      <Icon name="statecharts" />
    </button>
  );
}
