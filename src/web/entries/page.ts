import { shipsCore } from "../../games/ships/core.js";
import { startPage } from "../page.js";

// A link leads to a board with no more than its game's rules and look. The first game's come with the page.
const core = location.hash.startsWith(`#/p/${shipsCore.name}/`) ? undefined : import("../../games/mines/core.js");

// If it cannot be fetched, the page says so.
void Promise.allSettled([core]).then(() =>
  startPage({ games: [shipsCore, { name: "mines" }], loadGames: () => import("./games.js") }),
);
