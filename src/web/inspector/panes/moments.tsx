import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Moment } from "../../../app/inspector/moment.js";
import { rowWords } from "../../../app/inspector/words.js";
import { useSize } from "../../parts/size.js";
import { Pane } from "./pane.js";
import { Trace } from "./trace.js";

interface Props {
  readonly moments: readonly Moment[];
  readonly moment?: Moment;
  readonly isHeld: boolean;
  readonly hold: (moment: Moment | undefined) => void;
}

/** Rows keep still for this long after the pointer has moved over them, so that a click lands where it was aimed. */
const AIMING_MS = 1200;

function row(moment: Moment, isShown: boolean) {
  const [title, aside] = rowWords(moment);
  return (
    // biome-ignore lint/a11y/useFocusableInteractive: the list keeps the focus, and names its row by aria-activedescendant.
    <div key={moment.number} id={`moment-${moment.number}`} role="option" aria-selected={isShown}>
      <p class="title">
        <b>{title}</b>
        <small>{aside}</small>
      </p>
      {isShown && <Trace moment={moment} reaction={moment.stimulus} />}
    </div>
  );
}

/** Preact skips an element that it is handed again, so a long list costs little. */
const closedRows = new WeakMap<Moment, JSX.Element>();

function closedRow(moment: Moment) {
  if (!closedRows.has(moment)) closedRows.set(moment, row(moment, false));
  return closedRows.get(moment);
}

export function MomentsPane({ moments, moment, isHeld, hold }: Props) {
  const list = useRef<HTMLDivElement>(null);
  const room = useSize(list);
  const aimedAt = useRef(0);
  const clicked = useRef<{ row: Element; top: number } | undefined>(undefined);
  /** The moment that was on show when the user last scrolled. The list is theirs until another is shown. */
  const scrolledAt = useRef<Moment | undefined>(undefined);

  function reveal() {
    const rows = list.current as HTMLElement;
    const shown = rows.querySelector<HTMLElement>("[aria-selected=true]");
    // The row that was open has closed, which must not move the one under the pointer.
    if (clicked.current) rows.scrollTop += clicked.current.row.getBoundingClientRect().top - clicked.current.top;
    // Only the list scrolls, where `scrollIntoView` would move the page around it too.
    const [top = 0, height = 0] = [shown?.offsetTop, shown?.offsetHeight];
    rows.scrollTop = Math.min(Math.max(rows.scrollTop, top + height - rows.clientHeight), top);
    clicked.current = undefined;
    scrolledAt.current = undefined;
  }

  useLayoutEffect(() => {
    if (isHeld ? scrolledAt.current !== moment : Date.now() - aimedAt.current > AIMING_MS) reveal();
  }, [moment, isHeld, room]);

  function holdToScroll() {
    scrolledAt.current = moment;
    hold(moment);
  }

  /** A press that is on no row is on the scroll bar. */
  function choose({ target }: Event) {
    const row = (target as Element).closest("[aria-selected]");
    if (!row) return holdToScroll();
    const chosen = moments.find(({ number }) => row.id === `moment-${number}`);
    if (chosen !== moment) clicked.current = { row, top: row.getBoundingClientRect().top };
    hold(chosen);
  }

  return (
    <Pane name="Moments" note="a stimulus and its effects">
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: the inspector as a whole takes the keys. */}
      <div
        ref={list}
        role="listbox"
        tabIndex={0}
        aria-label="Moments"
        aria-activedescendant={moment && `moment-${moment.number}`}
        onPointerMove={() => {
          aimedAt.current = Date.now();
        }}
        // A finger that comes down may be about to scroll, so it chooses only by a tap.
        onPointerDown={(event) => event.pointerType === "mouse" && choose(event)}
        onClick={choose}
        onWheel={({ deltaY }) => deltaY < 0 && holdToScroll()}
      >
        {moments.map((each) => (each === moment ? row(each, true) : closedRow(each)))}
      </div>
      <input
        type="range"
        aria-label="Moment"
        aria-valuetext={moment && rowWords(moment)[0]}
        max={Math.max(moments.length - 1, 0)}
        value={moment ? moments.indexOf(moment) : 0}
        onInput={({ currentTarget }) => hold(moments[currentTarget.valueAsNumber])}
      />
    </Pane>
  );
}
