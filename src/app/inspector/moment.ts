import type { StateValue } from "xstate";
import type { Status } from "../../games/contract/types.js";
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
  readonly appended: LogLine[];
}

/** A line of a log. Only a game's has steps. */
export interface LogLine {
  /** How many steps the log holds with this line. */
  readonly step: number;
  /** A step in words, such as "uncover G4". Other lines have none. */
  readonly move?: string;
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
  readonly status: "active" | "done" | "error" | "stopped";
  /** Absent for an actor that is no machine, such as a promise. */
  readonly machine?: {
    readonly value: StateValue;
    /** The ids of the active states. */
    readonly active: readonly string[];
    readonly context: Fields;
  };
}

/** What the player sees of a board. */
export interface Grid {
  readonly width: number;
  readonly height: number;
  /** A glyph a cell. */
  readonly cells: string;
  readonly tallies?: { readonly rows: readonly (number | null)[]; readonly columns: readonly (number | null)[] };
  /** The cells that the last step changed. */
  readonly changed: readonly number[];
}

export interface Board {
  /** Absent while the board is hidden from the player. */
  readonly grid?: Grid;
  /** Absent for a board that is not being played, such as a drill's. */
  readonly game?: {
    readonly name: string;
    readonly status: Status;
    readonly steps: number;
    /** In a replay, how many steps there are in all. */
    readonly length?: number;
    /** The lines that this moment appended or replayed. */
    readonly lines: readonly LogLine[];
    /** Whether they follow those of the moment before. */
    readonly continues: boolean;
  };
}

/** One outside stimulus, all that it caused, and the whole system once it had come to rest. It stands alone. */
export interface Moment {
  readonly number: number;
  readonly stimulus: Reaction;
  /** Parents come before their children. An actor that ends is listed in that moment for the last time. */
  readonly actors: readonly ActorState[];
  readonly board?: Board;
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
