import { chmodSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { setFlagsFromString } from "node:v8";
import { Script } from "node:vm";
import { build } from "esbuild";

rmSync("dist", { recursive: true, force: true });

const node = { bundle: true, platform: "node", target: "node20", logLevel: "warning" };
const command = {
  ...node,
  format: "cjs",
  define: { "import.meta.filename": "__filename", "import.meta.dirname": "__dirname" },
};

await Promise.all([
  build({
    ...command,
    entryPoints: ["src/cli/bin.ts"],
    outfile: "dist/cli/battlesweeper.cjs",
    banner: { js: "#!/usr/bin/env node" },
  }),
  // One function, which bin.ts calls. Each command's modules are still set up only when it is run.
  build({
    ...command,
    entryPoints: ["src/cli/program.ts"],
    outfile: "dist/cli/program.js",
    external: ["pdfkit", "fontkit", "tinypool", "@statelyai/inspect"],
    supported: { "dynamic-import": false },
    banner: { js: "(function (require, module, __filename, __dirname) {" },
    footer: { js: "return module.exports;\n})" },
  }),
  build({ ...node, format: "esm", entryPoints: ["src/index.ts"], outdir: "dist", packages: "external" }),
  build({
    entryPoints: ["page.ts", "relay.ts", "page.css", "index.html"].map((name) => `src/cli/inspector/page/${name}`),
    outdir: "dist/cli/page",
    bundle: true,
    minify: true,
    loader: { ".html": "copy" },
    logLevel: "warning",
  }),
]);

// V8 compiles a function when it is first called, unless told otherwise. The flag must be back before the
// bytecode is written, or a run without it would reject the result.
setFlagsFromString("--no-lazy");
const script = new Script(readFileSync("dist/cli/program.js", "utf8"), { filename: "program.js" });
setFlagsFromString("--lazy");
writeFileSync("dist/cli/program.bytecode", script.createCachedData());
chmodSync("dist/cli/battlesweeper.cjs", 0o755);
