import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { phrasesOf } from "../../app/pages/argument.js";
import type { Paragraph, Telling } from "../../app/pages/page.js";
import type { Size } from "../../games/common/grid.js";
import type { Game } from "../../games/contract/game.js";

interface WordsProps extends Pick<Telling, "headline" | "earlier" | "message"> {
  readonly game: Game;
  readonly size: Size;
  readonly inset?: ComponentChildren;
  /** Lights the cells of a name that is touched, or none. */
  point(cells: readonly number[]): void;
}

/** What is said about a board. A screen reader announces it, and a cell's name in it lights that cell. */
export function Words({ game, size, headline, earlier = [], message = [], point, inset }: WordsProps) {
  const paragraph = ({ text, tone }: Paragraph, index: number) => (
    <p key={`${index} ${text}`} class={tone}>
      {phrasesOf(text, game.look, size).map(({ text, cells }) =>
        cells ? (
          <button
            type="button"
            class="place"
            onClick={() => point(cells)}
            onMouseEnter={() => point(cells)}
            onMouseLeave={() => point([])}
            onBlur={() => point([])}
          >
            {text}
          </button>
        ) : (
          text
        ),
      )}
    </p>
  );
  const box = useRef<HTMLDivElement>(null);
  const latest = useRef<HTMLDivElement>(null);
  // The latest link is read from its start, with as many of those before it in sight as there is room for.
  useLayoutEffect(() => box.current?.scrollTo(0, latest.current?.offsetTop ?? 0), [headline?.text, message[0]?.text]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a long text must be scrollable by keys.
    <section class="words" ref={box} tabIndex={0} aria-label="What is said">
      {earlier.length > 0 && <div class="earlier">{earlier.map(paragraph)}</div>}
      <div ref={latest} aria-live="polite">
        {headline && <div class="headline">{paragraph(headline, 0)}</div>}
        {inset}
        {message.map(paragraph)}
      </div>
    </section>
  );
}
