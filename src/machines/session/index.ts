import type { StateMachine } from "xstate";
import { assertEvent, type SnapshotFrom } from "xstate";
import { changedAt } from "../../events/play/history.js";
import type { Play } from "../../events/play/play.js";
import { viewOf } from "../../events/play/play.js";
import type { Game } from "../../games/contract/game.js";
import type { GameTypes } from "../../games/contract/types.js";
import { outputOf, problemOf } from "../work.js";
import type { SessionContext, SessionEvent, SessionInput } from "./context.js";
import { session } from "./setup.js";

type WithContext = { context: SessionContext };

const withPlay = ({ context }: WithContext) => ({ play: context.play });
const showBoard = { type: "showBoard", params: withPlay } as const;
const announce = { type: "announce", params: withPlay } as const;
const say = (text: string) => ({ type: "say", params: text }) as const;

/** One game, from its first prompt to its end. It names no game: the play says which it is. */
export const sessionMachine = session.createMachine({
  id: "session",
  description: "One game. Every move is an event that is appended to the log and reduced to the board.",
  context: ({ input }) => ({ ...input, now: 0, link: 0 }),
  initial: "playing",
  exit: { type: "finish", params: withPlay },
  output: ({ context }) => context.play,
  states: {
    playing: {
      description: "The game's own prompts turn typed lines into commands; the full screen sends them whole.",
      meta: { screen: "game" },
      entry: ["startClock", showBoard],
      invoke: {
        id: "prompts",
        src: "prompts",
        input: ({ context: { play } }: WithContext) => ({ game: play.started.puzzle.game, view: viewOf(play) }),
      },
      always: [
        { guard: "isWon", target: "won" },
        { guard: "isLost", target: "lost" },
        { guard: "isGivenUp", target: "gaveUp" },
      ],
      on: {
        giveUp: { actions: ["concede", "record"], description: "Ends the game and shows the solution." },
        pause: { actions: "logTime", target: ".paused" },
        leave: { actions: "logLastTime", target: "left" },
        another: { guard: "offersAnother", actions: ["logLastTime", "askForAnother"], target: "left" },
      },
      initial: "active",
      states: {
        active: {
          description:
            "The player's turn. A move is taken at any time, and drops a hint that is on its way or on show.",
          on: {
            command: [
              { guard: "isSlow", target: "deciding" },
              { actions: "decide", target: ".moving" },
            ],
            undo: { actions: "undo", target: ".moving" },
            redo: { actions: "redo", target: ".moving" },
            return: [
              { guard: "hasBookmark", actions: "undoToBookmark", target: ".moving" },
              { actions: say("There is no bookmark to return to."), target: ".advising" },
            ],
            restart: { actions: "undoToStart", target: ".moving" },
            press: { actions: ["takeBrush", "paint", "moveBrush", "record"], target: ".dragging" },
            ask: { actions: "keepAid", target: ".thinking", description: "A hint, a check or the odds." },
            bookmark: {
              actions: ["logBookmark", say("Bookmarked. Try a line of play, and return here if it fails.")],
              target: ".advising",
            },
            remark: { actions: { type: "say", params: ({ event }) => event.text }, target: ".advising" },
            accept: [
              {
                guard: "hasBookmark",
                actions: ["dropBookmark", say("The marks are accepted, and the bookmark is gone.")],
                target: ".advising",
              },
              { actions: say("There is no bookmark."), target: ".advising" },
            ],
            draft: { actions: "logDraft" },
            look: { actions: showBoard },
            replay: { actions: "applyLogged", description: "Events from a saved log." },
            offerToGiveUp: "confirming",
          },
          initial: "awaitingMove",
          states: {
            awaitingMove: {
              description: "The board is shown, with any remark or odds.",
              always: { guard: "isChoreDue", actions: "doChore", target: "moving" },
              on: { cancel: { actions: "dropAdvice" } },
            },
            moving: {
              description:
                "The rules have decided. A refusal is explained, and anything else is logged and then shown.",
              always: [
                { guard: "isRefused", actions: ["sayWhyNot", "logWastedClick"], target: "advising" },
                { actions: "record", target: "awaitingMove" },
              ],
            },
            dragging: {
              description:
                "Each cell passed is logged at once, and joined to the last so that one undo takes them all.",
              on: { dragTo: { actions: ["paint", "moveBrush", "record"] }, release: "awaitingMove" },
            },
            thinking: {
              description:
                "The coach reasons from the player's view. The clock runs, and help counts once it is given.",
              tags: "busy",
              invoke: {
                id: "advise",
                src: "advise",
                input: ({ context: { play, aid = "hint" } }) => ({
                  game: play.started.puzzle.game,
                  aid,
                  view: viewOf(play),
                  changedAt: [...changedAt(play)],
                }),
                onDone: {
                  actions: ["logHelp", { type: "keepAdvice", params: outputOf }],
                  target: "advising",
                },
                onError: { actions: { type: "say", params: problemOf }, target: "advising" },
              },
              on: { cancel: "awaitingMove" },
            },
            advising: {
              description: "Shows a hint, the odds, a check, a refusal or a remark.",
              entry: {
                type: "showAdvice",
                params: ({ context: { play, advice = { text: "" } } }) => ({ play, advice }),
              },
              always: [
                { guard: "beginsWithNudge", target: "hinting" },
                { guard: "offersMove", target: "hinting.explaining" },
                { target: "awaitingMove" },
              ],
            },
            hinting: {
              description: "A hint comes in stages, so that the player takes no more of it than is needed.",
              on: {
                followHint: { actions: "playHint", target: "moving" },
                cancel: { actions: "dropAdvice", target: "awaitingMove" },
              },
              initial: "nudging",
              states: {
                nudging: {
                  description: "Where to look, and the technique's name.",
                  on: { explain: "explaining" },
                },
                explaining: {
                  description: "The reason, a link at a time.",
                  on: {
                    nextLink: { guard: "hasNextLink", actions: "stepOn" },
                    previousLink: { guard: "hasPreviousLink", actions: "stepBack" },
                  },
                },
              },
            },
          },
        },
        deciding: {
          description: "The rules take long over this command, so they decide on another thread.",
          tags: "busy",
          invoke: {
            id: "decide",
            src: "decide",
            input: ({ context: { play }, event }) => {
              assertEvent(event, "command");
              return { game: play.started.puzzle.game, board: play.board, command: event.command };
            },
            onDone: {
              actions: "takeMove",
              target: "active.moving",
            },
            onError: { actions: { type: "say", params: problemOf }, target: "active.advising" },
          },
          on: { cancel: "active" },
        },
        paused: {
          description: "The clock is stopped and the board hidden.",
          tags: "hidesBoard",
          entry: ["stopClock", "dropAdvice"],
          on: { carryOn: { actions: "startClock", target: "active" }, pause: {} },
        },
        confirming: {
          description: "Asks whether to give up.",
          entry: "dropAdvice",
          on: { carryOn: "active" },
        },
      },
    },
    won: {
      description: "Every rule is met.",
      entry: announce,
      always: [{ guard: "asksInitials", target: "askingInitials" }, { target: "complete" }],
    },
    askingInitials: {
      description: "An answer with no letter or digit is asked again.",
      meta: { prompt: "Enter your initials: " },
      on: { line: { guard: "hasInitials", actions: "logInitials", target: "complete" }, leave: "complete" },
    },
    complete: { type: "final", description: "Won, and signed if it is to be." },
    lost: { type: "final", description: "A mine, or a full grid that is wrong.", entry: announce },
    gaveUp: { type: "final", description: "The solution is shown.", entry: announce },
    left: { type: "final", description: "Unfinished, and saved to be resumed." },
  },
});

export type SessionSnapshot = SnapshotFrom<typeof sessionMachine>;

/** The session, taking only the commands of the games whose types are `T`. */
export type SessionMachine<T extends GameTypes> =
  typeof sessionMachine extends StateMachine<
    infer _Context,
    infer _Event,
    infer Children,
    infer Actor,
    infer Action,
    infer Guard,
    infer Delay,
    infer Value,
    infer Tag,
    infer _Input,
    infer _Output,
    infer Emitted,
    infer Meta,
    infer Schema
  >
    ? StateMachine<
        SessionContext<T>,
        SessionEvent<T>,
        Children,
        Actor,
        Action,
        Guard,
        Delay,
        Value,
        Tag,
        SessionInput,
        Play<T>,
        Emitted,
        Meta,
        Schema
      >
    : never;

/** There is one session for all games. This only tells the type checker which game it will play. */
export const sessionFor = <T extends GameTypes>(_game: Game<T>) => sessionMachine as unknown as SessionMachine<T>;
