import { lstatSync } from "node:fs";
import type { DesignFiles } from "../../../app/saving/designs.js";
import { Refusal } from "../../../games/common/refusal.js";
import type { Appraisal } from "../../../games/contract/appraisal.js";
import type { Puzzle } from "../../../games/contract/types.js";
import { PDF } from "../../../games/reading/file-kinds.js";
import { within } from "../../errors.js";
import { writeFile } from "../../storage/write.js";
import { destinationOf, isFolder } from "./destination.js";
export const write: DesignFiles["write"] = async ({ path, format }, bytes, mayReplace) => {
  if (within(path, () => isFolder(path))) throw new Refusal(`${path} is a folder; name a file`);
  // It refuses an extension that does not suit the format.
  destinationOf({ format, out: path });
  if (!mayReplace && within(path, () => lstatSync(path, { throwIfNoEntry: false }))) return "taken";
  await writeFile(path, [bytes]);
  return "written";
};

export async function pdfOf(puzzle: Puzzle, appraisal: Appraisal) {
  const { bookletOf } = await import("./print.js");
  return bookletOf([puzzle], { ...destinationOf({ format: PDF }), appraisalOf: () => appraisal });
}
