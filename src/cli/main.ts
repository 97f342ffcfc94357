import { report } from "./errors.js";
import { parseArguments } from "./program.js";

async function main(): Promise<void> {
  try {
    await parseArguments(process.argv.slice(2));
  } catch (error) {
    report(error);
  }
}

void main();
