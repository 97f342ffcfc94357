import { useEffect, useState } from "preact/hooks";
import type { ActorRefFrom, AnyActorRef } from "xstate";
import { gamePage } from "../../app/pages/game.js";
import type { BoardPage } from "../../app/pages/page.js";
import { puzzleToShare } from "../../app/pages/page.js";
import { resultPage } from "../../app/pages/result.js";
import { lastCellOf } from "../../events/play/history.js";
import type { resultMachine } from "../../machines/lobby/result.js";
import type { sessionMachine } from "../../machines/session/index.js";
import { BoardView } from "../parts/board-view.js";
import { PageFrame } from "../parts/frame.js";
import { IconButton } from "../parts/icons.js";
import { useRedraw } from "../parts/redraw.js";
import { ShareSheet } from "../parts/share.js";
import { useShell } from "../shell.js";

type Session = ActorRefFrom<typeof sessionMachine>;
type Result = ActorRefFrom<typeof resultMachine>;

const isSession = (actor: Session | Result): actor is Session => actor.getSnapshot().machine.id === "session";

/** A game, and then its end. They are one page so that the board stays just as it was. */
export function PlayPage({ actor }: { actor: Session | Result }) {
  const { app } = useShell();
  const tick = useRedraw();
  const [isSharing, setSharing] = useState(false);
  const { play, log } = actor.getSnapshot().context;
  const page: BoardPage & { share?: string } = isSession(actor)
    ? gamePage(actor.getSnapshot(), app.clock.now())
    : resultPage(actor.getSnapshot());

  const another = page.actions.find(({ name }) => name === "another");
  // Only the editor's trial of a puzzle offers no other game.
  const isTrial = isSession(actor) && !actor.getSnapshot().context.offersAnother;

  useEffect(() => {
    const timer = setTimeout(tick, 1000 - ((page.ms ?? 0) % 1000));
    return () => clearTimeout(timer);
  });

  return (
    <>
      <BoardView
        key={log}
        actor={actor}
        page={page}
        start={lastCellOf(play)}
        buttons={
          isTrial ? (
            <button type="button" onClick={() => (actor as Session).send({ type: "leave" })}>
              Edit
            </button>
          ) : (
            <>
              {another && (
                <span class="is-spare">
                  <IconButton
                    icon="plus"
                    label="New game (F2)"
                    onClick={() => (actor as AnyActorRef).send(another.event)}
                  />
                </span>
              )}
              <IconButton icon="share" label="Share" onClick={() => setSharing(true)} />
            </>
          )
        }
      >
        {page.share && (
          <button type="button" class="primary" onClick={() => setSharing(true)}>
            Share your result
          </button>
        )}
      </BoardView>
      {isSharing && <ShareSheet puzzle={puzzleToShare(play)} line={page.share} onClose={() => setSharing(false)} />}
    </>
  );
}

/** For a state that makes or reads something. */
export function WaitingPage({ actor }: { actor: AnyActorRef }) {
  const { go } = useShell();
  const stop = () =>
    actor.getSnapshot().can({ type: "cancel" }) ? actor.send({ type: "cancel" }) : go({ type: "home" });
  return (
    <PageFrame kind="text" title="Getting ready">
      <div class="waiting">
        <progress aria-label="Getting ready" />
        <button type="button" onClick={stop}>
          Stop
        </button>
      </div>
    </PageFrame>
  );
}
