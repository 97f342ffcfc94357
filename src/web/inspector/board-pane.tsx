import { useRef } from "preact/hooks";
import type { Board } from "../../app/inspector/moment.js";
import { BoardPicture } from "./board-picture.js";
import { useSize } from "./size.js";
import { gameWords } from "./words.js";

const MOST_NARROW_COLUMNS = 18;

export function BoardPane({ board }: { board?: Board }) {
  const frame = useRef<HTMLDivElement>(null);
  const room = useSize(frame);
  const { game, grid } = board ?? {};
  return (
    <section id="board" class={grid && grid.width > MOST_NARROW_COLUMNS ? "wide" : ""}>
      <h2>
        Board <small id="name">{game?.name}</small> <small id="step">{game && `· ${gameWords(game)}`}</small>
      </h2>
      <div ref={frame} class="frame">
        {grid ? (
          room.width > 0 && <BoardPicture grid={grid} room={room} />
        ) : (
          <p class="empty">{board ? "The board is hidden from the player, so it is hidden here." : "No game is on."}</p>
        )}
      </div>
    </section>
  );
}
