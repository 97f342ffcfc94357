import type { AnyStateMachine, AnyStateNode, AnyTransitionDefinition } from "xstate";
import { actionName, eventName, guardName } from "./names.js";

export interface ChartTransition {
  readonly id: string;
  readonly targets: readonly string[];
  /** The event and the guard. */
  readonly trigger: string;
  readonly actions: readonly string[];
  readonly description?: string;
}

/** A machine's definition as plain data, with nothing of its context. */
export interface ChartState {
  readonly id: string;
  readonly name: string;
  readonly kind: AnyStateNode["type"];
  readonly description?: string;
  readonly initial?: string;
  /** Its tags, its entry and exit actions, and what it invokes. */
  readonly notes: readonly string[];
  readonly transitions: readonly ChartTransition[];
  readonly states: readonly ChartState[];
}

export const statesIn = (state: ChartState): ChartState[] => [state, ...state.states.flatMap(statesIn)];

const transitionsOf = (state: AnyStateNode): AnyTransitionDefinition[] => [
  ...[...state.transitions.values()].flat(),
  ...(state.always ?? []),
];

export const transitionId = (transition: AnyTransitionDefinition): string =>
  `${transition.source.id}#${transitionsOf(transition.source).indexOf(transition)}`;

/** Read from the config, since XState adds actions of its own for delays, which the `after` transition shows. */
export const actionsOn = (state: AnyStateNode, when: "entry" | "exit"): string[] =>
  [state.config[when] ?? []].flat().map(actionName);

const invokedName = ({ id, src }: AnyStateNode["invoke"][number]) =>
  typeof src === "string" && !src.startsWith("xstate.") ? src : id;

function triggerOf({ eventType, guard, source }: AnyTransitionDefinition): string {
  const rivals = transitionsOf(source).filter((other) => other.eventType === eventType).length;
  const condition = guard ? `[${guardName(guard)}]` : rivals > 1 ? "[else]" : "";
  const sender = source.invoke.length > 1 && source.invoke.find(({ id }) => eventType.endsWith(`.actor.${id}`));
  return [sender && invokedName(sender), eventName(eventType) || "always", condition].filter(Boolean).join(" ");
}

function chartState(state: AnyStateNode): ChartState {
  const note = (kind: string, names: string[]) => (names.length > 0 ? [`${kind} / ${names.join(", ")}`] : []);
  return {
    id: state.id,
    name: state.key,
    kind: state.type,
    description: state.description,
    initial: state.type === "compound" ? state.initial.target[0].id : undefined,
    notes: [
      ...(state.history ? [`${state.history} history`] : []),
      ...(state.type === "parallel" ? ["all at once"] : []),
      ...note("tags", state.tags),
      ...note("entry", actionsOn(state, "entry")),
      ...note("exit", actionsOn(state, "exit")),
      ...note("invoke", state.invoke.map(invokedName)),
    ],
    transitions: transitionsOf(state).map((transition) => ({
      id: transitionId(transition),
      targets: transition.target?.map(({ id }) => id) ?? [],
      trigger: triggerOf(transition),
      actions: transition.actions.map(actionName),
      description: transition.description,
    })),
    states: Object.values(state.states).map(chartState),
  };
}

export const chartOf = (machine: AnyStateMachine): ChartState => chartState(machine.root);

/** A context or an output that is written out in a definition would pass by every other filter, so both are cut. */
export const definitionOf = ({ config }: AnyStateMachine): string =>
  JSON.stringify(config, (key, value) => {
    if (key === "context" || key === "output") return undefined;
    return typeof value === "function" ? { type: value.name } : value;
  });
