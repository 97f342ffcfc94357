import { statSync } from "node:fs";

/** The menu and `solve` each have bytecode of their own, since less of it loads sooner. */
const partFor = ([command = "menu"]: readonly string[]) => (["menu", "solve"].includes(command) ? command : "rest");

/** The file for these arguments. Two builds of one version of Node may differ inside, and then they differ in size too. */
export const bytecodeName = (args: readonly string[]): string =>
  `${partFor(args)}-${process.version}-${process.platform}-${process.arch}-${statSync(process.execPath).size}.bytecode`;
