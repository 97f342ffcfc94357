import { useMemo } from "preact/hooks";
import type { Action } from "../../app/pages/page.js";
import type { Mark, ReplayPage } from "../../app/pages/replay.js";
import { BY_WEIGHT } from "../../app/pages/verdicts.js";
import { clamp } from "../../games/common/lists.js";
import type { Verdict } from "../../games/contract/coach.js";
import type { ReplayActor } from "../../machines/replay/replay.js";
import type { ReplayEvent } from "../../machines/replay/setup.js";
import { Icon } from "../parts/icons.js";

/** The signs tell the verdicts apart without colour. */
const SIGNS: Partial<Record<Verdict, string>> = {
  proved: "✓",
  "forced-guess": "~",
  "needless-guess": "?",
  blunder: "!",
};

/** The narrowest timeline has room for this many badges side by side. */
const BADGES = 14;
/** A press this close to a badge goes to its step, which a finger could not hit in a long game. */
const SNAP_PX = 12;

export const Badge = ({ verdict, left }: { verdict: Verdict; left?: string }) => (
  <i class={`badge is-${verdict}`} style={{ left }} aria-hidden="true">
    {SIGNS[verdict] ?? "–"}
  </i>
);

/** Where badges would cover each other, the weightiest is kept. */
function spaced(faults: readonly Mark[], places: number): Mark[] {
  const kept: Mark[] = [];
  for (const mark of faults.toSorted((a, b) => BY_WEIGHT.indexOf(b.verdict) - BY_WEIGHT.indexOf(a.verdict)))
    if (kept.every(({ step }) => Math.abs(step - mark.step) >= places / BADGES)) kept.push(mark);
  return kept;
}

/** The game from its start to its summary, with a badge over each guess and blunder. The page's keys move it too. */
export function Timeline({ actor, page }: { actor: ReplayActor; page: ReplayPage }) {
  const { step, steps, part, faults, controls, place, lastPlace } = page;
  const badges = useMemo(() => spaced(faults, lastPlace), [faults]);
  const along = (at: number) => `${(100 * at) / (lastPlace || 1)}%`;
  const caption = part === "summary" ? "Summary" : `Step ${step} of ${steps}`;

  function scrub(event: PointerEvent): void {
    const slider = event.currentTarget as HTMLElement;
    const isPress = event.type === "pointerdown";
    if (isPress) slider.setPointerCapture(event.pointerId);
    if (!slider.hasPointerCapture(event.pointerId)) return;
    const { left, width } = slider.getBoundingClientRect();
    const pointed = ((event.clientX - left) / width) * lastPlace;
    const away = (mark: Mark) => (Math.abs(mark.step - pointed) * width) / lastPlace;
    const near = badges.filter((mark) => away(mark) <= (isPress ? SNAP_PX : SNAP_PX / 2));
    const to = near.sort((a, b) => away(a) - away(b))[0]?.step ?? clamp(Math.round(pointed), 0, lastPlace);
    if (to !== place || isPress) actor.send(to > steps ? { type: "toEnd" } : { type: "seek", step: to });
  }

  const stepper = (icon: string, label: string, action: Action | undefined) => (
    <button
      type="button"
      class="icon-button"
      aria-label={label}
      title={label}
      aria-disabled={!action}
      onMouseDown={(event) => event.preventDefault()}
      onClick={() => action && actor.send(action.event as ReplayEvent)}
    >
      <Icon name={icon} />
    </button>
  );

  return (
    <div class={`timeline is-${part}`}>
      {stepper("back", "Previous step", controls.back)}
      <div
        role="slider"
        tabIndex={0}
        aria-label="Timeline"
        aria-valuemin={0}
        aria-valuemax={lastPlace}
        aria-valuenow={place}
        aria-valuetext={caption}
        style={{ "--along": along(place) }}
        onPointerDown={scrub}
        onPointerMove={scrub}
        // Chromium would take a flick as a scroll, and the next tap as only stopping it.
        onTouchMove={(event) => event.preventDefault()}
      >
        {badges.map(({ step, verdict }) => (
          <Badge key={step} verdict={verdict} left={along(step)} />
        ))}
        <small>
          {caption}
          {(page.isRunning || page.speed !== 1) && ` · ${page.speed}×`}
        </small>
      </div>
      {stepper("on", "Next step", controls.on)}
    </div>
  );
}
