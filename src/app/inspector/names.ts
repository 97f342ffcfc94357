import type { StateValue } from "xstate";

/** The ways to write a guard or an action. XState's own are functions with fields. */
interface Written {
  readonly name?: string;
  readonly type?: string;
  readonly params?: unknown;
  readonly guards?: readonly unknown[];
  readonly stateValue?: StateValue;
}

/** A function written in place takes the name of the key that holds it. */
const UNNAMED = ["", "guard", "actions", "entry", "exit"];

export function actionName(action: unknown): string {
  if (typeof action === "string") return action;
  const { type, name = "", params } = action as Written;
  if (type === undefined) return UNNAMED.includes(name) ? "inline" : name;
  const values = typeof params === "object" && params !== null ? Object.values(params) : [params];
  const isShort = values.every((value) => /^(string|number|boolean)$/.test(typeof value) && `${value}`.length <= 16);
  return `${type.replace("xstate.", "")}${isShort ? `(${values.join(", ")})` : ""}`;
}

export function guardName(guard: unknown): string {
  const { name = "", guards, stateValue } = guard as Written;
  if (stateValue) return `in ${stateNames(stateValue).join(", ")}`;
  if (!guards) return actionName(guard);
  const parts = guards.map((part) =>
    ((part as Written).guards?.length ?? 0) > 1 ? `(${guardName(part)})` : guardName(part),
  );
  // A bundler may add a number to the name of `and`, `or` or `not`.
  const operator = name.replace(/\W*\d+$/, "");
  return operator === "not" ? `not ${parts[0]}` : parts.join(` ${operator} `);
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
