import type { AnyStateNode, AnyTransitionDefinition } from "xstate";
import { actionsOn, transitionId } from "./chart.js";
import type { Microstep } from "./moment.js";
import { actionName, guardName } from "./names.js";

type States = readonly AnyStateNode[];
type Transitions = readonly AnyTransitionDefinition[];

const lineageOf = (state: AnyStateNode | undefined): AnyStateNode[] =>
  state ? [state, ...lineageOf(state.parent)] : [];
const inOrder = (states: States) => states.toSorted((a, b) => a.order - b.order);
const nameOf = ({ key }: AnyStateNode) => key;

export function initialStates(state: AnyStateNode): AnyStateNode[] {
  const inner = state.type === "compound" ? state.initial.target : Object.values(state.states);
  return [state, ...inner.filter(({ type }) => type !== "history").flatMap(initialStates)];
}

/** Each innermost state offers the event to its transitions in order, then to its parent's, until one is taken. */
function guardsTried(active: States, eventType: string, taken: Transitions): Microstep["guards"] {
  const innermost = inOrder(active).filter(({ type }) => type === "atomic" || type === "final");
  const tried = innermost.flatMap((state) => {
    const offered = lineageOf(state).flatMap(
      (each) => (eventType === "" ? each.always : each.transitions.get(eventType)) ?? [],
    );
    const last = offered.findIndex((transition) => taken.includes(transition) || !transition.guard);
    return last < 0 ? offered : offered.slice(0, last + 1);
  });
  return [...new Set(tried)]
    .filter(({ guard }) => guard)
    .map((transition) => ({ name: guardName(transition.guard), passed: taken.includes(transition) }));
}

/** A transition leaves and enters only what is inside the nearest state that holds both of its ends. */
function crosses({ source, target, reenter }: AnyTransitionDefinition, state: AnyStateNode): boolean {
  if (!target?.length) return false;
  const holds = (outer: AnyStateNode, inner: AnyStateNode) => lineageOf(inner.parent).includes(outer);
  const staysInside = !reenter && target.every((end) => end === source || holds(source, end));
  const domain = staysInside
    ? source
    : lineageOf(source.parent).find((outer) => target.every((end) => holds(outer, end)));
  return !domain || holds(domain, state);
}

/** XState reports only the transitions of a microstep. Its guards and actions follow from them and the definition. */
export function microstepOf(before: States, after: States, eventType: string, taken: Transitions): Microstep {
  const crossed = (states: States) => inOrder(states).filter((state) => taken.some((each) => crosses(each, state)));
  const exits = (states: States) => states.toReversed().flatMap((state) => actionsOn(state, "exit"));
  const isFinal = (state: AnyStateNode): boolean => {
    const inner = after.filter(({ parent }) => parent === state);
    return state.type === "parallel" ? inner.every(isFinal) : inner.some(({ type }) => type === "final");
  };
  return {
    guards: guardsTried(before, eventType, taken),
    transitions: taken.map((transition) => ({
      id: transitionId(transition),
      from: nameOf(transition.source),
      to: transition.target?.map(nameOf).join(", "),
    })),
    actions: [
      ...exits(crossed(before)),
      ...taken.flatMap(({ actions }) => actions.map(actionName)),
      ...crossed(after).flatMap((state) => actionsOn(state, "entry")),
      // A machine that ends leaves all its states.
      ...(taken.length > 0 && isFinal(after[0].machine.root) ? exits(inOrder(after)) : []),
    ],
    enqueued: [],
    lines: [],
  };
}

export function firstMicrostep(root: AnyStateNode): Microstep {
  const states = initialStates(root);
  const innermost = states.filter((state) => !states.some(({ parent }) => parent === state));
  return {
    guards: [],
    transitions: [{ id: `${root.id}#start`, from: "●", to: innermost.map(nameOf).join(", ") }],
    actions: states.flatMap((state) => actionsOn(state, "entry")),
    enqueued: [],
    lines: [],
  };
}
