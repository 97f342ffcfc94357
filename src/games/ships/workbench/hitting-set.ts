/**
 * At most `most` members that leave none of the sets without one. It is quickest with the smallest sets first.
 * `isSpent` is told how many sets each step looks at, and may end the search.
 */
export function hittingSet(
  sets: readonly (readonly number[])[],
  most: number,
  isSpent: (sets: number) => boolean,
): number[] | undefined {
  if (sets.length === 0) return [];
  if (most === 0) return undefined;
  if (most === 1) {
    const shared = sets[0].find((member) => sets.every((set) => set.includes(member)));
    return shared === undefined ? undefined : [shared];
  }
  for (const member of sets[0]) {
    if (isSpent(sets.length)) break;
    const missed = sets.filter((set) => !set.includes(member));
    const rest = hittingSet(missed, most - 1, isSpent);
    if (rest) return [member, ...rest];
  }
  return undefined;
}
