import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import type { BuildOptions, Metafile, Plugin } from "esbuild";
import { refuse } from "../../games/common/lines.js";
import { SITE_POLICY } from "./site.js";

const inWeb = (path: string) => fileURLToPath(new URL(`../../web/${path}`, import.meta.url));

/**
 * esbuild makes a chunk for each set of entries that share some code, which would cut the first page into dozens.
 * If all that is loaded later also imports that page, its code is shared by every entry, and stays in one piece.
 */
const inOnePiece = (page: string): Plugin => ({
  name: "in-one-piece",
  setup(build) {
    build.onResolve({ filter: /^\./ }, ({ kind, path, resolveDir }) =>
      kind === "dynamic-import" ? { path: resolve(resolveDir, path), namespace: "later" } : undefined,
    );
    build.onLoad({ filter: /./, namespace: "later" }, ({ path }) => ({
      contents: `import ${JSON.stringify(page)}; export * from ${JSON.stringify(path)};`,
      resolveDir: dirname(path),
    }));
  },
});

/** A style sheet becomes part of the code that imports it, and so is loaded only with its page. */
const stylesInCode: Plugin = {
  name: "styles-in-code",
  setup(build) {
    build.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const { code } = await build.esbuild.transform(readFileSync(path), { loader: "css", minify: true });
      return {
        contents: `const sheet = new CSSStyleSheet(); sheet.replaceSync(${JSON.stringify(code)}); document.adoptedStyleSheets.push(sheet); export default sheet;`,
      };
    });
  },
};

function pageText({ outputs }: Metafile, worker: string, elk: string): string {
  const address = (path: string) => `assets/${basename(path)}`;
  const [script, { imports }] = Object.entries(outputs).find(
    ([, { entryPoint }]) => entryPoint && !entryPoint.startsWith("later:"),
  ) as [string, Metafile["outputs"][string]];
  const needed = imports
    .filter(({ kind }) => kind === "import-statement")
    .map(({ path }) => `<link rel="modulepreload" href="${address(path)}">\n`);
  return `<!doctype html>
<html lang="en" data-worker="${address(worker)}" data-elk="${address(elk)}">
<meta charset="utf-8">
<meta http-equiv="content-security-policy" content="${SITE_POLICY}">
<meta name="referrer" content="no-referrer">
<meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover">
<meta name="theme-color" content="#f7f6f2" media="(prefers-color-scheme: light)">
<meta name="theme-color" content="#12171d" media="(prefers-color-scheme: dark)">
<meta name="color-scheme" content="light dark">
<title>BattleSweeper</title>
${needed.join("")}<script type="module" src="${address(script)}"></script>
<link rel="icon" href="icon.svg">
<link rel="apple-touch-icon" href="icon.png">
<link rel="manifest" href="manifest.json">
<div id="root"></div>
<noscript>This game needs JavaScript.</noscript>
`;
}

/**
 * Bundles the browser version into a folder. With a `script` that calls `runCli`, it is of that script's games: the
 * script is bundled twice, with the page's `runCli` and then the worker's in place of the terminal's.
 */
export async function buildSite(folder: string, script?: string): Promise<void> {
  const { build } = await import("esbuild").catch(() =>
    refuse('the browser version of your own games needs esbuild: "npm install esbuild"'),
  );
  const common = {
    bundle: true,
    minify: true,
    metafile: true,
    target: "es2022",
    logLevel: "warning",
    outdir: join(folder, "assets"),
  } as const;
  const entryOf = (name: "page" | "worker") =>
    ({
      entryPoints: [script ?? inWeb(`entries/${name}.js`)],
      entryNames: `${name}-[hash]`,
      alias: { "battlesweeper/cli": inWeb(`${name}.js`) },
    }) satisfies BuildOptions;
  const [page, worker, elk] = await Promise.all([
    build({
      ...common,
      ...entryOf("page"),
      format: "esm",
      splitting: true,
      plugins: [stylesInCode, inOnePiece(entryOf("page").entryPoints[0])],
    }),
    build({ ...common, ...entryOf("worker") }),
    // The inspector lays its charts out on a worker of their own.
    build({
      ...common,
      entryPoints: [createRequire(import.meta.url).resolve("elkjs/lib/elk-worker.min.js")],
      entryNames: "elk-[hash]",
      loader: { ".js": "copy" },
    }),
    build({ ...common, entryPoints: [inWeb("entries/offline.js")], outdir: folder }),
  ]);
  const text = pageText(page.metafile, Object.keys(worker.metafile.outputs)[0], Object.keys(elk.metafile.outputs)[0]);

  cpSync(inWeb("public"), folder, { recursive: true });
  writeFileSync(join(folder, "index.html"), text);
}
