import { ratingOfTechnique } from "../../events/projections/rating.js";
import { pick, seeded } from "../../games/common/random.js";
import { gameCalled } from "../../games/contract/define.js";
import { taughtIn } from "../../games/contract/game.js";
import type { Technique } from "../../games/contract/technique.js";

/** Drills a little under the player's rating are solved about two times in three, which keeps a learner going. */
const MARGIN = 100;
/** Each drill is of one of this many techniques, so that the player cannot tell which is coming. */
const CHOICES = 5;

/** The technique of the trainer's drill number `index`: one of those that are nearest to the player's rating. */
export function techniqueFor(name: string, rating: number, seed: string, index: number): string {
  const game = gameCalled(name);
  const gap = (technique: Technique) => Math.abs(ratingOfTechnique(game, technique.name) - (rating - MARGIN));
  const nearest = taughtIn(game).sort((a, b) => gap(a) - gap(b));
  return pick(nearest.slice(0, CHOICES), seeded("trainer", name, seed, index)).name;
}
