import { createHash } from "node:crypto";
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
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

const address = (path: string) => `assets/${basename(path)}`;

/**
 * Takes the first page's code out of its file, so that it can come with the HTML and save a round trip. What is loaded
 * later still imports that file, which now only hands on what the inline script exports.
 */
function takeFirstScript({ outputs }: Metafile): string {
  const [entry, { imports }] = Object.entries(outputs).find(
    ([, { entryPoint }]) => entryPoint && !entryPoint.startsWith("later:"),
  ) as [string, Metafile["outputs"][string]];
  const [{ path }] = imports;
  const [code, exported] = readFileSync(path, "utf8").split(/export\{([\w$, ]+)\};/);
  const fields = exported.replace(/([\w$]+) as ([\w$]+)/g, "$2:$1");
  writeFileSync(path, `export const {${outputs[path].exports}} = globalThis.firstScript;\n`);
  rmSync(entry);
  return `${code.replaceAll('import("./', 'import("./assets/')};globalThis.firstScript={${fields}};`;
}

/** The licence of each package that is in the site, which asks to go with its code. */
function licencesOf(metafiles: readonly Metafile[]): string {
  const inputs = metafiles.flatMap(({ inputs }) => Object.keys(inputs));
  const packages = new Set(
    inputs.flatMap((path) => /^(?!later:).*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []),
  );
  return [...packages]
    .sort()
    .flatMap((folder) =>
      readdirSync(folder)
        .filter((name) => /^licen[cs]e/i.test(name))
        .map((name) => `# ${folder.split("node_modules/").at(-1)}\n\n${readFileSync(join(folder, name), "utf8")}`),
    )
    .join("\n\n");
}

function pageText(script: string, worker: string, elk: string): string {
  const hash = createHash("sha256").update(script).digest("base64");
  return `<!doctype html>
<html lang="en" data-worker="${address(worker)}" data-elk="${address(elk)}">
<meta charset="utf-8">
<meta http-equiv="content-security-policy" content="${SITE_POLICY.replace("script-src", `script-src 'sha256-${hash}'`)}">
<meta name="referrer" content="no-referrer">
<meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover">
<meta name="theme-color" content="#f7f6f2" media="(prefers-color-scheme: light)">
<meta name="theme-color" content="#12171d" media="(prefers-color-scheme: dark)">
<meta name="color-scheme" content="light dark">
<title>BattleSweeper</title>
<link rel="icon" href="icon.svg">
<link rel="apple-touch-icon" href="icon.png">
<link rel="manifest" href="manifest.json">
<div id="root"></div>
<noscript>This game needs JavaScript.</noscript>
<script type="module">${script}</script>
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
  const text = pageText(
    takeFirstScript(page.metafile),
    Object.keys(worker.metafile.outputs)[0],
    Object.keys(elk.metafile.outputs)[0],
  );

  cpSync(inWeb("public"), folder, { recursive: true });
  writeFileSync(join(folder, "index.html"), text);
  writeFileSync(join(folder, "licences.txt"), licencesOf([page, worker, elk].map(({ metafile }) => metafile)));
}
