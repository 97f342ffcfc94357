import type { Stack } from "./stack.js";
import { pop, push, topOf } from "./stack.js";
/** The two stacks of undo and redo. An entry's `depth` is how many undos reach the start; joined entries share theirs. */
export interface Stacks<Entry extends { readonly depth: number }> {
  done?: Stack<Entry>;
  undone?: Stack<Entry>;
}

export const depthOf = ({ done }: Stacks<{ depth: number }>): number => topOf(done)?.depth ?? 0;

/** The depth of the next entry. One that is joined to the last, as in a drag, is undone with it. */
export const nextDepth = (stacks: Stacks<{ depth: number }>, joined?: boolean): number =>
  depthOf(stacks) + (joined && stacks.done ? 0 : 1);

/**
 * Pushes an entry for undo, and empties the redo stack. With no entry, the step cannot be undone, so both are emptied.
 */
export function record<Entry extends { depth: number }>(stacks: Stacks<Entry>, entry: Entry | undefined): void {
  stacks.done = entry && push(stacks.done, entry);
  stacks.undone = undefined;
}

/**
 * Undoes or redoes: moves the top entry, with any joined to it, to the other stack. `reverse` takes one entry back, and
 * returns the entry that would restore it.
 */
export function reverseTop<Entry extends { depth: number }>(
  stacks: Stacks<Entry>,
  from: keyof Stacks<Entry>,
  reverse: (entry: Entry) => Entry,
): void {
  const [to, depth] = [from === "done" ? "undone" : "done", topOf(stacks[from])?.depth] as const;
  for (let stack = stacks[from]; stack && stack.top.item.depth === depth; stack = stacks[from]) {
    stacks[to] = push(stacks[to], reverse(stack.top.item));
    stacks[from] = pop(stack);
  }
}
