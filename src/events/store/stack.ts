interface Link<Item> {
  readonly item: Item;
  readonly below?: Link<Item>;
}

/**
 * A linked stack. A push or a pop makes a new one that shares the rest, so it costs the same at any depth. The links
 * are cut into runs, because JSON and structuredClone overflow the call stack on one long chain.
 */
export interface Stack<Item> {
  readonly top: Link<Item>;
  readonly height: number;
  readonly older?: Stack<Item>;
}

const RUN = 256;

export function push<Item>(stack: Stack<Item> | undefined, item: Item): Stack<Item> {
  if (!stack || stack.height === RUN) return { top: { item, below: undefined }, height: 1, older: stack };
  return { top: { item, below: stack.top }, height: stack.height + 1, older: stack.older };
}

export const pop = <Item>({ top, height, older }: Stack<Item>): Stack<Item> | undefined =>
  top.below ? { top: top.below, height: height - 1, older } : older;

export const topOf = <Item>(stack: Stack<Item> | undefined): Item | undefined => stack?.top.item;

/** From the top down. */
export function* itemsOf<Item>(stack: Stack<Item> | undefined): Generator<Item> {
  for (let rest = stack; rest; rest = pop(rest)) yield rest.top.item;
}
