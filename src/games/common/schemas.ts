import * as v from "valibot";
import { attempt, Refusal } from "./refusal.js";
import { eitherOf, quoted } from "./words.js";

export const wholeNumber = (least: number, most = Number.MAX_SAFE_INTEGER) =>
  v.custom<number>(
    (value) => Number.isInteger(value) && (value as number) >= least && (value as number) <= most,
    `must be a whole number from ${least} ${most === Number.MAX_SAFE_INTEGER ? "up" : `to ${most}`}`,
  );

const mustBe = (expected: string | null, received: string) =>
  `must be ${expected}, not ${quoted(received.replaceAll('"', ""))}`;

/** Like `v.variant("type", ...)`, which tries each schema in turn. Looking the type up instead speeds up a long log. */
export function byType<const Options extends v.VariantOptions<"type">>(options: Options) {
  const types = (options as unknown as v.ObjectSchema<v.ObjectEntries, undefined>[]).flatMap((option) =>
    (option.entries.type as v.PicklistSchema<string[], undefined>).options.map((type) => [type, option] as const),
  );
  const schemas = new Map<unknown, unknown>(types);
  const anyType = v.variant("type", options, ({ received }) => mustBe(eitherOf(types.map(([type]) => type)), received));
  return v.lazy((value) => (schemas.get((value as { type?: unknown } | null)?.type) ?? anyType) as typeof anyType);
}

const STOP_AT_FIRST_FAULT = {
  abortEarly: true,
  message: ({ expected, received }: v.BaseIssue<unknown>) =>
    received === "undefined" ? "is missing" : mustBe(expected, received),
};

export function validate<T>(schema: v.GenericSchema<unknown, T>, value: unknown): T {
  const result = v.safeParse(schema, value, STOP_AT_FIRST_FAULT);
  if (result.success) return result.output;
  const [issue] = result.issues;
  const path = v.getDotPath(issue);
  throw new Refusal(path ? `"${path}" ${issue.message}` : issue.message, undefined, path?.split(".")[0]);
}

/** A schema step that reports the Refusal that `check` throws, if it throws one. */
export const checkedBy = <T>(check: (value: T) => void) =>
  v.rawCheck<T>(({ dataset, addIssue }) => {
    const refusal = dataset.typed && attempt(() => check(dataset.value));
    if (refusal) addIssue({ message: refusal.message });
  });
