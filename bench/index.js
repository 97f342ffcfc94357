import { cpus } from "node:os";

const SECTIONS = [
  "engine",
  "ships",
  "techniques",
  "mines",
  "levels",
  "review",
  "cores",
  "screen",
  "web",
  "learn",
  "setting",
  "import",
  "scale",
];
const wanted = process.argv.length > 2 ? process.argv.slice(2) : SECTIONS;

console.log(`Node ${process.version}, ${cpus().length} x ${cpus()[0].model}`);
for (const section of wanted) {
  if (!SECTIONS.includes(section)) throw new Error(`the sections are ${SECTIONS.join(", ")}`);
  console.log(`\n## ${section}`);
  await import(`./${section}.js`);
}
