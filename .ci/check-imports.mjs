// dependency-cruiser passes having read nothing when it cannot load TypeScript, so this also counts what it read.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';

const cruiser = 'node_modules/dependency-cruiser/bin/dependency-cruise.mjs';
const run = spawnSync(process.execPath, [cruiser, 'src', '--output-type', 'json'], {
  encoding: 'utf8',
  maxBuffer: 2 ** 28,
  stdio: ['ignore', 'pipe', 'inherit'],
});

/** @type {import('dependency-cruiser').ICruiseResult} */
const { modules, summary } = JSON.parse(run.stdout);
const read = new Set(modules.map(({ source }) => source));
const sources = readdirSync('src', { recursive: true, encoding: 'utf8' })
  .filter((path) => /\.tsx?$/.test(path))
  .map((path) => `src/${path.replaceAll('\\', '/')}`);

const problems = [
  ...sources.filter((source) => !read.has(source)).map((source) => `not read: ${source}`),
  ...summary.violations.map(({ rule, from, to }) => `${rule.name}: ${from} → ${to}`),
];
for (const problem of problems) console.error(problem);
console.log(`Import rules: ${modules.length} modules read, ${problems.length} problems.`);
process.exitCode = problems.length > 0 || modules.length === 0 ? 1 : 0;
