import { and, not, type StateValue } from "xstate";

/** The ways to write a guard or an action. XState's own are functions with fields. */
interface Written {
  readonly check?: unknown;
  readonly type?: string;
  readonly params?: unknown;
  readonly guards?: readonly unknown[];
  readonly stateValue?: StateValue;
}

export function actionName(action: unknown): string {
  if (typeof action === "string") return action;
  const { type, params } = action as Written;
  if (type === undefined) return "inline";
  const values = typeof params === "object" && params !== null ? Object.values(params) : [params];
  const isShort = values.every((value) => /^(string|number|boolean)$/.test(typeof value) && `${value}`.length <= 16);
  return `${type.replace("xstate.", "")}${isShort ? `(${values.join(", ")})` : ""}`;
}

/** A minifier renames XState's `and`, `or` and `not`, so they are known by the function that checks them. */
const isLike = (made: unknown, guard: unknown) => (made as Written).check === (guard as Written).check;

export function guardName(guard: unknown): string {
  const { guards, stateValue } = guard as Written;
  if (stateValue) return `in ${stateNames(stateValue).join(", ")}`;
  if (!guards) return actionName(guard);
  const parts = guards.map((part) =>
    ((part as Written).guards?.length ?? 0) > 1 ? `(${guardName(part)})` : guardName(part),
  );
  return isLike(not(""), guard) ? `not ${parts[0]}` : parts.join(isLike(and([]), guard) ? " and " : " or ");
}

const OWN_EVENTS: Record<string, string> = {
  "xstate.init": "start",
  "xstate.promise.resolve": "finished",
  "xstate.promise.reject": "failed",
};

export function eventName(type: string): string {
  if (!type.startsWith("xstate.")) return type;
  const [, kind, delay] = type.split(".");
  return OWN_EVENTS[type] ?? (kind === "after" ? `after ${delay}` : kind);
}

/** The path of each active state that has no states inside it. */
export const stateNames = (value: StateValue = {}): string[] =>
  typeof value === "string"
    ? [value]
    : Object.entries(value).flatMap(([key, inner]) => {
        const names = stateNames(inner);
        return names.length > 0 ? names.map((name) => `${key}.${name}`) : [key];
      });
