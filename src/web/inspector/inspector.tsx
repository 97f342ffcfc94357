import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Backlog } from "../../app/inspector/backlog.js";
import { busiestActor } from "../../app/inspector/following.js";
import type { Moment } from "../../app/inspector/moment.js";
import { clamp } from "../../games/common/lists.js";
import { ActorsPane } from "./panes/actors.js";
import { BoardPane } from "./panes/board.js";
import { ChartPane } from "./panes/chart.js";
import { ContextPane } from "./panes/context.js";
import { LogPane } from "./panes/log.js";
import { MomentsPane } from "./panes/moments.js";
import "./inspector.css";
import "./chart/chart.css";
import "./panes/panes.css";

interface Props {
  readonly backlog: Backlog;
  /** How the program stands, unless it is live. */
  readonly trouble?: string;
  /** Where it listens for its keys. Beside a game, the other keys are the game's. */
  readonly keyboard: EventTarget;
  /** Its title, and any buttons of its host. */
  readonly title: ComponentChildren;
  readonly children?: ComponentChildren;
}

/** How many rows each key moves by. */
const LEAPS: Record<string, number> = {
  ArrowUp: -1,
  ArrowLeft: -1,
  ArrowDown: 1,
  ArrowRight: 1,
  PageUp: -10,
  PageDown: 10,
  Home: -Infinity,
};

function heldWords(index: number, later: number): string {
  if (index < 0) return "This moment has left the backlog";
  return later > 0 ? `Held, ${later} before the last` : "Held";
}

export function Inspector({ backlog: { moments, machines }, trouble, keyboard, title, children }: Props) {
  const charts = machines.map(({ chart }) => chart);
  /** The moment on show, if the view is held. It stands alone, so it can outlive the backlog. */
  const [held, hold] = useState<Moment>();
  /** The machine on show, if the chart does not follow the action. */
  const [pinned, pin] = useState<string>();
  const moment = held ?? moments.at(-1);
  const index = moment ? moments.indexOf(moment) : -1;
  const past = index < 0 && moment ? [moment] : moments.slice(0, index + 1);
  const shown = pinned ?? (moment && busiestActor(moment).name);
  const namesakes = moment?.actors.filter(({ name }) => name === shown) ?? [];
  const actor = namesakes.find(({ status }) => status === "active") ?? namesakes[0];

  useLayoutEffect(() => {
    function press(event: Event) {
      const { key, altKey, metaKey } = event as KeyboardEvent;
      const hasOwnKeys = (event.target as Element).matches("select, [role=group]") || altKey || metaKey;
      if (key === "Escape" || (key === "End" && !hasOwnKeys)) hold(undefined);
      else if (hasOwnKeys || !Object.hasOwn(LEAPS, key)) return;
      else
        hold(
          (from) =>
            moments[clamp((from ? moments.indexOf(from) : moments.length - 1) + LEAPS[key], 0, moments.length - 1)],
        );
      event.preventDefault();
    }
    keyboard.addEventListener("keydown", press);
    return () => keyboard.removeEventListener("keydown", press);
  }, []);

  const status = [held && heldWords(index, moments.length - 1 - index), trouble].filter(Boolean).join(". ");
  return (
    <div class="inspector">
      <div class="strip top">
        {title}
        <span id="status" role="status" class={status ? "taken" : "logged"}>
          {status || "Live"}
        </span>
        {held && (
          <button id="live" type="button" onClick={() => hold(undefined)}>
            Back to the present
          </button>
        )}
        {children}
      </div>
      <div class="panes">
        <ChartPane
          chart={charts.find(({ id }) => id === shown)}
          charts={charts}
          past={held ? [held] : past}
          actor={actor}
          isPinned={pinned !== undefined}
          pin={pin}
        />
        <MomentsPane moments={moments} moment={moment} isHeld={held !== undefined} hold={hold} />
        <LogPane past={past} />
        <BoardPane board={moment?.board} />
        <ActorsPane moment={moment} shown={shown} pin={pin} />
        <ContextPane moment={moment} before={past.at(-2)} actor={actor} />
      </div>
    </div>
  );
}
