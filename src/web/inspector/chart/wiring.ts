import { type ChartState, type ChartTransition, statesIn } from "../../../app/inspector/chart.js";

/** A transition and the lines that it is written in. */
export interface Label {
  readonly transition: ChartTransition;
  readonly lines: readonly string[];
}

/** One wire serves all the transitions between the same two ends. That from an initial dot has no labels. */
export interface Wire {
  readonly id: string;
  readonly source: string;
  readonly target: string;
  readonly labels: readonly Label[];
}

/** A state's transitions to its own children apply in all of them, so they start at a mark with these words. */
export const ANY = "from any";
/** A longer label on a wire is broken before its actions. */
const LONGEST_LINE = 22;

export const dotOf = (state: ChartState) => `${state.id}:start`;
export const anyOf = (state: ChartState) => `${state.id}:any`;

/**
 * Decides how each transition is shown. A wire joins two things inside the same state, and its label names any deeper
 * target. A transition that stays where it is, or that leaves its parent, is a line in its state.
 */
export function wiringOf(chart: ChartState) {
  const all = statesIn(chart);

  /** The child of `parent` that holds all a transition's targets. */
  const endIn = (parent: ChartState | undefined, { targets }: ChartTransition) =>
    parent?.states.find(
      (child) => targets.length > 0 && targets.every((id) => statesIn(child).some((s) => s.id === id)),
    );

  function partsOf({ trigger, actions, targets }: ChartTransition, end?: ChartState): string[] {
    const names = all.filter((state) => state !== end && targets.includes(state.id)).map(({ name }) => name);
    const listed = (sign: string, items: readonly string[]) =>
      items.length > 0 ? [`${sign} ${items.join(", ")}`] : [];
    return [trigger, ...listed("/", actions), ...listed("→", names)];
  }

  function wiresFrom(source: string, from: ChartState, parent: ChartState): Wire[] {
    const ends = parent.states.filter((end) => end !== from);
    const wires = ends.map((end) => {
      const labels = from.transitions
        .filter((transition) => endIn(parent, transition) === end)
        .map((transition) => {
          const parts = partsOf(transition, end);
          const isLong = parts.length > 1 && parts.join(" ").length > LONGEST_LINE;
          return { transition, lines: isLong ? [parts[0], parts.slice(1).join(" ")] : [parts.join(" ")] };
        });
      return { id: `${source}>${end.id}`, source, target: end.id, labels };
    });
    return wires.filter(({ labels }) => labels.length > 0);
  }

  const wiresIn = (state: ChartState): Wire[] => [
    ...(state.initial ? [{ id: `${state.id}#start`, source: dotOf(state), target: state.initial, labels: [] }] : []),
    ...wiresFrom(anyOf(state), state, state),
    ...state.states.flatMap((child) => wiresFrom(child.id, child, state)),
  ];

  const wired = all.flatMap(wiresIn).flatMap(({ labels }) => labels.map(({ transition }) => transition));
  const linesIn = (state: ChartState): Label[] =>
    state.transitions
      .filter((transition) => !wired.includes(transition))
      .map((transition) => ({ transition, lines: [partsOf(transition).join(" ")] }));

  return { wiresIn, linesIn };
}

export type Wiring = ReturnType<typeof wiringOf>;
