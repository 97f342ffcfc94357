import { sum } from "../../../common/lists.js";
import type { Reasoner } from "../board/reasoner.js";
import { type Choice, choicesOn, placesOf } from "./choices.js";
import type { Way } from "./way.js";

/** A way to be refuted, and how many links that is expected to take. */
export interface Lead {
  readonly way: Way;
  readonly links: number;
}

/** How to go through a choice: the ways to refute, the quickest first, and those that need only be listed. */
export interface RefutationPlan {
  readonly choice: Choice;
  readonly leads: readonly Lead[];
  readonly passed: readonly Way[];
  readonly links: number;
}

/** Estimates a way. It may answer with its finer ways, if they look quicker one by one. */
export type Scout = (way: Way) => Lead[];

const MOST_WAYS = 8;
/** A plan that looks this much longer than the best is not worth a try. */
const SLACK = 1.5;

export const linksOfLeads = (leads: readonly Lead[]): number => sum(leads.map(({ links }) => links));

/** The plans that look shortest, best first. There is one as long as a ship is left to place. */
export function bestPlans({ board, fleet }: Reasoner, scout: Scout, count: number): RefutationPlan[] {
  const choices = choicesOn(board, fleet, MOST_WAYS).sort((a, b) => a.ways.length - b.ways.length);
  const longest = placesOf(board, fleet, fleet.longest, Infinity);
  const others = choices.filter(({ chooser, subject }) => chooser !== placesOf || subject !== longest?.subject);
  let plans: RefutationPlan[] = [];
  for (const choice of longest ? [longest, ...others] : []) {
    const bound = Math.min(plans[count - 1]?.links ?? Infinity, SLACK * (plans[0]?.links ?? Infinity));
    const plan = planFor(choice, scout, bound);
    if (plan) plans = [...plans, plan].sort((a, b) => a.links - b.links).slice(0, count);
  }
  return plans.filter(({ links }) => links <= SLACK * plans[0].links);
}

function planFor(choice: Choice, scout: Scout, bound: number): RefutationPlan | undefined {
  const options: { way: Way; leads: Lead[] }[] = [];
  const passing = choice.need - 1;
  const leadsLeft = () => options.slice(passing).flatMap(({ leads }) => leads);
  for (const way of choice.ways) {
    options.push({ way, leads: scout(way) });
    options.sort((a, b) => linksOfLeads(b.leads) - linksOfLeads(a.leads));
    if (choice.need + linksOfLeads(leadsLeft()) >= bound) return undefined;
  }
  const leads = leadsLeft().sort((a, b) => a.links - b.links);
  return {
    choice,
    leads,
    passed: options.slice(0, passing).map(({ way }) => way),
    links: choice.need + linksOfLeads(leads),
  };
}
