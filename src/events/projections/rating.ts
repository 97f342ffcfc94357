import { lastLinkOf } from "../../games/contract/coach.js";
import type { Game } from "../../games/contract/game.js";
import { catalogueOf } from "../../games/contract/game.js";
import { LEVELS } from "../../games/contract/technique.js";
import type { Drill } from "../../games/contract/tutor.js";
import type { Drilled } from "../practice/log.js";

/** Players and drills are on Elo's scale: a player solves half of the drills that have the same rating. */
const FIRST_RATING = 1000;
const TENFOLD_ODDS = 400;
/** The most that one drill moves a rating. It starts large, so that a strong player is soon found, and then settles. */
const STAKE = { first: 240, decay: 0.9, least: 32 };

const EASIEST = 700;
const LEVEL_WIDTH = 400;
const PER_LINK = 15;
const MOST_LINKS = 8;

/** Each level has a band, and its techniques are spread over that in the order of the catalogue. */
export function ratingOfTechnique(game: Game, name: string): number {
  const level = catalogueOf(game).find((each) => each.name === name)?.level ?? "expert";
  const peers = catalogueOf(game).filter((each) => each.level === level);
  const place = peers.findIndex((each) => each.name === name);
  const share = place < 0 ? 0 : place / peers.length;
  return Math.round(EASIEST + LEVEL_WIDTH * (LEVELS.indexOf(level) + share));
}

/** A longer reason is harder to find. */
export const ratingOfDrill = (game: Game, { technique, advice }: Drill): number =>
  ratingOfTechnique(game, technique) + PER_LINK * Math.min(lastLinkOf(advice), MOST_LINKS);

/** A player's rating, and how many drills it rests on. */
export interface Rating {
  readonly value: number;
  readonly drills: number;
}

export const UNRATED: Rating = { value: FIRST_RATING, drills: 0 };

/** The rating after one more drill. A skipped drill leaves it alone, and so does one that named its technique. */
export function rated(player: Rating, { result, rating }: Pick<Drilled, "result" | "rating">): Rating {
  if (rating === undefined || result === "skipped") return player;
  const expected = 1 / (1 + 10 ** ((rating - player.value) / TENFOLD_ODDS));
  const stake = Math.max(STAKE.first * STAKE.decay ** player.drills, STAKE.least);
  return {
    value: player.value + Math.round(stake * (Number(result === "right") - expected)),
    drills: player.drills + 1,
  };
}

/** The player's rating in a game at first, and after each drill that counted. */
export function ratingsIn(game: Game, tries: readonly Drilled[]): Rating[] {
  const techniques = new Set(catalogueOf(game).map(({ name }) => name));
  const ratings = [UNRATED];
  for (const each of tries.filter(({ technique }) => techniques.has(technique))) {
    const next = rated(ratings[ratings.length - 1], each);
    if (next.drills === ratings.length) ratings.push(next);
  }
  return ratings;
}
