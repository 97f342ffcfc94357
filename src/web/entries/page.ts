import { minesCore } from "../../games/mines/core.js";
import { shipsCore } from "../../games/ships/core.js";
import { startPage } from "../page.js";

// A link leads to a board with no more than each game's rules and look. The rest comes when it is wanted.
startPage({ games: [shipsCore, minesCore], loadGames: () => import("./games.js") });
