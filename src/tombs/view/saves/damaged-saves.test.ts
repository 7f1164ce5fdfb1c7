import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { expectRefusedOrUnchanged, spoilt } from '../../../storage/testing/damage.ts';
import { reordered } from '../../../storage/testing/reordering.ts';
import { rulesetWith } from '../../testing/content.ts';
import { importBackup } from './backup-file.ts';
import backup from './fixtures/backup-version-1.json';
import fixture from './fixtures/version-1.json';
import { UnreadableSave } from './save-files.ts';
import { newBrowser } from './testing/browser.ts';

const ruleset = rulesetWith();
const restore = (text) => importBackup(ruleset, Buffer.from(text)).campaign.snapshot();

it('a backup that is cut or altered anywhere is refused in plain words, unless it still means the same', () => {
  const text = JSON.stringify(backup);
  expect(restore(text).resources.Progress).toMatchObject({ hardcore: true, restored: true });
  expectRefusedOrUnchanged(text, restore, UnreadableSave, /^is (damaged|not a backup|from a newer)/);
});

it('an export of everything is pointed to the settings', () => {
  const text = readFileSync('src/app/data/fixtures/export-version-1.json', 'utf8');
  for (const file of [text, reordered(text)]) expect(() => restore(file)).toThrow(/from Settings/);
});

function parsedIfPossible(text) {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

it('a stored save or map that is cut or altered is named, and opening it changes nothing', async () => {
  const browser = newBrowser();
  for (const [key, value] of Object.entries(fixture)) await browser.put(key, value);
  const whole = await browser.saved('manual');
  const manual = Object.keys(fixture).find((key) => key.includes('manual'));
  const keys = [manual, ...Object.values(fixture[manual].data.maps).map((key) => `tombs-map/${key}`)];
  const harm = fc
    .constantFrom(...keys)
    .chain((key) => fc.tuple(fc.constant(key), spoilt(JSON.stringify(fixture[key]))));
  await fc.assert(
    fc.asyncProperty(harm, async ([key, text]) => {
      await browser.put(key, parsedIfPossible(text));
      const before = await browser.stored();
      const { good, problem } = (await browser.open()).manual;
      if (good) expect(good.campaign.snapshot()).toEqual(whole);
      else expect(problem.message).toMatch(/^is (damaged|from a newer)/);
      expect(await browser.stored()).toEqual(before);
      await browser.put(key, fixture[key]);
    }),
    { seed: 6, numRuns: 60 },
  );
});
