import type { StateValue } from "xstate";
import type { Picture } from "../../games/contract/look.js";
import type { Overlay } from "../pages/page.js";
import type { ChartState } from "./chart.js";

/** The fields of a context or an event that may be shown. */
export type Fields = Readonly<Record<string, unknown>>;

export type PublicEvent = Fields & { readonly type: string };

/** One step of a machine: the transitions that it took together, or none if the event was ignored. */
export interface Microstep {
  /** The event, if the machine raised it itself. */
  readonly raised?: string;
  readonly guards: readonly { readonly name: string; readonly passed: boolean }[];
  readonly transitions: readonly { readonly id: string; readonly from: string; readonly to?: string }[];
  /** Exit, transition and entry actions, in the order in which they ran. */
  readonly actions: readonly string[];
  /** The effects that those actions enqueued, which a chart cannot show. */
  readonly enqueued: string[];
  readonly lines: LogLine[];
}

export interface LogLine {
  /** The log that it belongs to, as in `ActorState`. */
  readonly log: string;
  /** A replay reads its lines. A game that has only been looked at has no log yet, so its lines wait for a move. */
  readonly fate: "logged" | "read" | "waiting";
  /** For a step of a game: its number, and what it does, such as "uncover G4". */
  readonly step?: { readonly number: number; readonly words: string };
  readonly event: PublicEvent;
}

/** What an actor did with one event. */
export interface Reaction {
  readonly actor: string;
  readonly sender?: string;
  readonly event: PublicEvent;
  readonly microsteps: Microstep[];
  /** The reactions to whatever it sent, started or stopped. */
  readonly caused: Reaction[];
}

export interface ActorState {
  readonly id: string;
  readonly parent?: string;
  readonly name: string;
  /** The log that it keeps or shows. Where that has no name, this is the actor's id. */
  readonly log: string;
  readonly status: "active" | "done" | "error" | "stopped";
  /** Absent for an actor that is no machine, such as a promise. */
  readonly machine?: {
    readonly value: StateValue;
    /** The ids of the active states. */
    readonly active: readonly string[];
    readonly context: Fields;
    /** The names of the other fields of its context. */
    readonly withheld: readonly string[];
  };
}

/** The board of the page that the player is shown, and the words beside it. It can be drawn without its game. */
export interface Board {
  readonly caption: string;
  readonly words: readonly string[];
  /** Absent while the board is hidden from the player. */
  readonly drawing?: {
    readonly picture: Picture;
    readonly overlay?: Overlay;
    readonly blank: string;
    readonly valueGlyphs: Readonly<Record<string, string>>;
    /** The name of each line, the rows first. */
    readonly labels: readonly string[];
    /** The cells that changed last. */
    readonly changed: readonly number[];
  };
}

/** One outside stimulus, all that it caused, and the whole system once it had come to rest. It stands alone. */
export interface Moment {
  readonly number: number;
  readonly stimulus: Reaction;
  /** Parents come before their children. An actor that ends is listed in that moment for the last time. */
  readonly actors: readonly ActorState[];
  readonly board?: Board;
  /** The machine whose page that is. */
  readonly front?: string;
}

/** A machine's definition. It is sent once, before the first moment in which the machine runs. */
export interface Machine {
  readonly number: number;
  readonly chart: ChartState;
  /** As the Stately inspector reads it. */
  readonly definition: string;
}

export type Message = Moment | Machine;

export const isMoment = (message: Message): message is Moment => "stimulus" in message;

/** A reaction and all that follow from it, causes first. */
export const reactionsIn = (reaction: Reaction): Reaction[] => [reaction, ...reaction.caused.flatMap(reactionsIn)];

export const microstepsIn = ({ stimulus }: Moment): Microstep[] =>
  reactionsIn(stimulus).flatMap(({ microsteps }) => microsteps);

export const actorIn = ({ actors }: Moment, id: string | undefined): ActorState | undefined =>
  actors.find((actor) => actor.id === id);
