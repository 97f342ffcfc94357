export { mines } from "../../games/mines/index.js";
export { ships } from "../../games/ships/index.js";
