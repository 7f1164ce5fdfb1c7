// Fails if the page's code or styles use something that the oldest supported browsers lack.
// node .ci/browsers/check.mjs [FOLDER]
import { readdirSync } from 'node:fs';
import { checkScripts } from './scripts.mjs';
import { checkStyles } from './styles.mjs';

const NOT_IN_THE_PAGE = /^(cli|bench)\/|\.test\.|\.d\.ts$|(^|\/)(testing|fixtures)\//;

/** A browser that lacks one of these ignores it, and the screen is as usable as before. */
const HARMLESS = [
  /^css\.properties\.(cursor|resize|scrollbar-color|scrollbar-width|text-size-adjust|text-wrap)(\.|$)/,
  /^css\.properties\.(forced-color-adjust|-webkit-tap-highlight-color)(\.|$)/,
  // Each engine has its own name for these parts, and we style both.
  /^css\.selectors\.-(webkit|moz)-(progress|slider|range)-/,
  /^html\.global_attributes\.autocapitalize$/,
];

const [folder = 'src'] = process.argv.slice(2);
const files = readdirSync(folder, { recursive: true, encoding: 'utf8' })
  .map((path) => path.replaceAll('\\', '/'))
  .filter((path) => !NOT_IN_THE_PAGE.test(path))
  .map((path) => `${folder}/${path}`);
const scripts = files.filter((path) => /\.tsx?$/.test(path));
const styles = files.filter((path) => path.endsWith('.css'));

const problems = new Set(
  [...checkScripts(scripts), ...styles.flatMap(checkStyles)]
    .filter(({ feature }) => !HARMLESS.some((pattern) => pattern.test(feature)))
    .map(({ file, line, feature, lacking }) => `${file}:${line}: ${feature} is not in ${lacking.join(', ')}`),
);
for (const problem of problems) console.error(problem);
console.log(
  `Oldest browsers: ${scripts.length} scripts and ${styles.length} styles read, ${problems.size} problems.`,
);
process.exitCode = problems.size > 0 || scripts.length === 0 || styles.length === 0 ? 1 : 0;
