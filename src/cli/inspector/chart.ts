import type { AnyStateMachine, AnyStateNode, AnyTransitionDefinition } from "xstate";

/** A transition, as it is drawn. One with no target is listed inside its state. */
export interface ChartTransition {
  readonly id: string;
  readonly target?: string;
  readonly trigger: string;
  readonly actions: readonly string[];
  readonly description?: string;
}

/** A machine's definition as plain data, with nothing of its context. */
export interface ChartState {
  readonly id: string;
  readonly name: string;
  readonly description?: string;
  readonly isFinal: boolean;
  readonly initial?: string;
  /** Its entry and exit actions, and what it invokes. */
  readonly notes: readonly string[];
  readonly transitions: readonly ChartTransition[];
  readonly states: readonly ChartState[];
}

const nameOf = (named: unknown): string => (typeof named === "string" ? named : (named as { type: string }).type);

const transitionsOf = (state: AnyStateNode): AnyTransitionDefinition[] => [
  ...[...state.transitions.values()].flat(),
  ...(state.always ?? []),
];

export const transitionId = (transition: AnyTransitionDefinition): string =>
  `${transition.source.id}#${transitionsOf(transition.source).indexOf(transition)}`;

export function eventName(type: string): string {
  if (type.startsWith("xstate.done.")) return "done";
  return type.startsWith("xstate.after.") ? `after ${type.split(".")[2]}` : type.replace("xstate.", "");
}

function triggerOf({ eventType, guard, source }: AnyTransitionDefinition): string {
  const rivals = transitionsOf(source).filter((other) => other.eventType === eventType).length;
  const condition = guard ? `[${nameOf(guard)}]` : rivals > 1 ? "[else]" : "";
  return [eventName(eventType), condition].filter(Boolean).join(" ") || "always";
}

/** XState adds actions of its own for delays, which the `after` transition already shows. */
const actionNames = (actions: readonly unknown[]) => actions.map(nameOf).filter((name) => !name.startsWith("xstate."));

function chartState(state: AnyStateNode): ChartState {
  const note = (kind: string, names: string[]) => (names.length > 0 ? [`${kind} / ${names.join(", ")}`] : []);
  return {
    id: state.id,
    name: state.key,
    description: state.description,
    isFinal: state.type === "final",
    initial: state.type === "compound" ? state.initial.target[0].id : undefined,
    notes: [
      ...note("entry", actionNames(state.entry)),
      ...note("exit", actionNames(state.exit)),
      ...note(
        "invoke",
        state.invoke.map(({ id }) => id),
      ),
    ],
    transitions: transitionsOf(state).map((transition) => ({
      id: transitionId(transition),
      target: transition.target?.[0].id,
      trigger: triggerOf(transition),
      actions: actionNames(transition.actions),
      description: transition.description,
    })),
    states: Object.values(state.states).map(chartState),
  };
}

export const chartOf = (machine: AnyStateMachine): ChartState => chartState(machine.root);
