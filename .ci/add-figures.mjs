// node .ci/add-figures.mjs monsters wolf-howl raven   copies icons from game-icons into assets/figures.json
// node .ci/add-figures.mjs                            refreshes those that are there
// The set has over 4,000 icons, and the site should carry only those that it draws.
import { readFile, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';

const FILE = new URL('../assets/figures.json', import.meta.url);
const { icons } = createRequire(import.meta.url)('@iconify-json/game-icons/icons.json');

/** @type {Record<string, Record<string, string>>} */
const shelves = JSON.parse(await readFile(FILE, 'utf8'));
const [chosen, ...added] = process.argv.slice(2);
if (chosen && !Object.hasOwn(shelves, chosen)) {
  console.error(`Name one of these first: ${Object.keys(shelves).join(', ')}.`);
  process.exit(1);
}

for (const [shelf, figures] of Object.entries(shelves)) {
  const names = [...Object.keys(figures), ...(shelf === chosen ? added : [])].sort();
  shelves[shelf] = {};
  for (const name of names) {
    const outline = / d="([^"]+)"/.exec(icons[name]?.body ?? '')?.[1];
    if (!outline) {
      console.error(`game-icons has no icon named "${name}".`);
      process.exit(1);
    }
    shelves[shelf][name] = outline;
  }
}
await writeFile(FILE, `${JSON.stringify(shelves, null, 2)}\n`);
