// npm run maps
import { mediansOf, outOfRange, RANGES } from './map-check/index.ts';
import { reportOnMaps } from './map-report.ts';
import { printFigures } from './report.ts';

const SEEDS = 2000;

console.log(`Checking ${SEEDS} dungeons…`);
const { problems, levels } = reportOnMaps(SEEDS);
for (const problem of problems) console.error(problem);

const medians = mediansOf(levels);
const misses = outOfRange(medians);
const rounded = (value: number): number => Number(value.toFixed(1));
printFigures('Promises', [
  { name: 'Broken', value: String(problems.length), target: { text: 'none', met: problems.length === 0 } },
]);
printFigures(
  `Medians of ${levels.length} levels`,
  RANGES.map((range) => ({
    name: range.name,
    value: `${rounded(medians[range.key])}${range.unit}`,
    target: { text: `${range.min}–${range.max}${range.unit}`, met: !misses.includes(range) },
  })),
);

console.log('\nMedians by style, which may lie outside the ranges');
const styles = [...new Set(levels.map(({ style }) => style))].sort();
const rowOf = (style: string): object => {
  const own = mediansOf(levels.filter((level) => level.style === style));
  return Object.fromEntries(RANGES.map(({ key, name }) => [name, rounded(own[key])]));
};
console.table(Object.fromEntries(styles.map((style) => [style, rowOf(style)])));

if (problems.length > 0 || misses.length > 0) process.exitCode = 1;
