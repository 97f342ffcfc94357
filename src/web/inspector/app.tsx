import { useEffect, useState } from "preact/hooks";
import type { Moment } from "../../app/inspector/moment.js";
import { clamp } from "../../games/common/lists.js";
import { ActorsPane } from "./actors-pane.js";
import { BoardPane } from "./board-pane.js";
import { STATELY } from "./bridge.js";
import { ChartPane } from "./chart-pane.js";
import { ContextPane } from "./context-pane.js";
import type { Heard } from "./feed.js";
import { LogPane } from "./log-pane.js";
import { MomentsPane } from "./moments-pane.js";
import { busiestActor, closingWords } from "./words.js";

const PAGE_OF_ROWS = 10;

/** The row that each key goes to. */
const KEYS: Record<string, (index: number) => number> = {
  ArrowUp: (index) => index - 1,
  ArrowLeft: (index) => index - 1,
  ArrowDown: (index) => index + 1,
  ArrowRight: (index) => index + 1,
  PageUp: (index) => index - PAGE_OF_ROWS,
  PageDown: (index) => index + PAGE_OF_ROWS,
  Home: () => 0,
  End: () => Infinity,
};

export function App({ connection, moments, charts, openStately }: Heard & { openStately: () => void }) {
  /** The moment on show, if the view is held. It stands alone, so it can outlive the backlog. */
  const [held, hold] = useState<Moment>();
  /** The machine on show, if the chart does not follow the action. */
  const [pinned, pin] = useState<string>();
  const moment = held ?? moments.at(-1);
  const index = moment ? moments.indexOf(moment) : -1;
  const past = index < 0 ? (moment ? [moment] : []) : moments.slice(0, index + 1);
  const shown = pinned ?? (moment && busiestActor(moment)?.name);

  useEffect(() => {
    function press(event: KeyboardEvent) {
      if (event.key === "Escape") return hold(undefined);
      const hasOwnKeys = (event.target as Element).matches("input, select, .scrolls");
      if (hasOwnKeys || event.altKey || event.metaKey || !Object.hasOwn(KEYS, event.key)) return;
      event.preventDefault();
      hold((from) => {
        const to = KEYS[event.key](from ? moments.indexOf(from) : moments.length - 1);
        return moments[clamp(to, 0, moments.length - 1)];
      });
    }
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  }, [moments]);

  const present = {
    connecting: "Connecting",
    open: "Live",
    lost: "The program is not answering",
    ended: closingWords(moments),
  }[connection];
  const later = moments.length - 1 - index;
  const holding =
    index < 0 ? "This moment has left the backlog" : later > 0 ? `Held, ${later} before the present` : "Held";

  return (
    <>
      <header>
        <h1>BattleSweeper inspector</h1>
        <span id="status" role="status" class={held ? "held" : connection}>
          {held ? holding : present}
        </span>
        <button id="live" type="button" hidden={!held} onClick={() => hold(undefined)}>
          Back to the present <kbd>Esc</kbd>
        </button>
        <button id="share" type="button" popoverTarget="consent">
          Stately…
        </button>
        <div id="consent" popover="auto">
          <p>
            Nothing leaves this machine until you press this button. It opens <b>{STATELY}</b> and passes that site's
            page the machines, their events and their contexts, including what is typed in the game.
          </p>
          <button id="stately" type="button" onClick={openStately}>
            Open in the Stately inspector
          </button>
        </div>
      </header>
      <nav>
        <ActorsPane moment={moment} shown={shown} pin={pin} />
        <MomentsPane moments={moments} moment={moment} isHeld={held !== undefined} hold={hold} />
      </nav>
      <ChartPane charts={charts} moment={moment} shown={shown} isPinned={pinned !== undefined} pin={pin} />
      <footer>
        <BoardPane board={moment?.board} />
        <LogPane past={past} />
        <ContextPane moment={moment} before={past.at(-2)} shown={shown} />
      </footer>
    </>
  );
}
