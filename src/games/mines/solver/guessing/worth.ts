import weights from "./weights.json" with { type: "json" };

/**
 * The chance to win a position with these traits, if every toss is won. It is a neural network with one hidden layer,
 * fitted to games that the solver played.
 */
export function worthOf(traits: readonly number[]): number {
  let logWorth = weighedSum(weights.direct, traits);
  for (let unit = 0; unit < weights.hidden.length; unit++) {
    const sum = weighedSum(weights.hidden[unit], traits);
    logWorth += weights.output[unit] * (sum + Math.sqrt(sum * sum + 1));
  }
  return Math.exp(logWorth);
}

/** The last weight is the constant term. */
function weighedSum(row: readonly number[], traits: readonly number[]): number {
  let sum = row[traits.length];
  for (let trait = 0; trait < traits.length; trait++) sum += row[trait] * traits[trait];
  return sum;
}
