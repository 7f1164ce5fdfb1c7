import { expect, test } from 'vitest';
import { mediansOf, outOfRange } from './map-check/index.ts';
import { reportOnMaps } from './map-report.ts';

test('200 dungeons keep every promise, and their medians are in range', { timeout: 180_000 }, () => {
  const { problems, levels } = reportOnMaps(200);
  expect(problems).toEqual([]);
  expect(levels).toHaveLength(1800);
  expect(outOfRange(mediansOf(levels))).toEqual([]);
});
