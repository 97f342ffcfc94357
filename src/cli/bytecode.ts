import { statSync } from "node:fs";
/** Two builds of one version of Node may differ inside, and then they differ in size too. */
export const bytecodeName = (): string =>
  `${process.version}-${process.platform}-${process.arch}-${statSync(process.execPath).size}.bytecode`;
