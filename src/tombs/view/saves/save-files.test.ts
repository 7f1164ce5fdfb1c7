import { expect, it } from 'vitest';
import { pack, TOMBS_MAP } from '../../../storage/index.ts';
import { reordered } from '../../../storage/testing/reordering.ts';
import { monster, rulesetWith } from '../../testing/content.ts';
import { corridor } from '../../testing/corridor.ts';
import { below } from '../../testing/scenes.ts';
import { exportBackup, importBackup, MAX_BACKUP_BYTES } from './backup-file.ts';
import { toSaveParts, UnreadableSave } from './save-files.ts';

const restore = (text) => importBackup(rulesetWith(), new TextEncoder().encode(text)).campaign;

function inBattle({ foe = 'brute', ...options } = {}) {
  const play = below(options);
  play.meet([foe]);
  play.do('fight');
  return play.campaign;
}

function withAnotherMap(text) {
  const backup = JSON.parse(text);
  for (const key of Object.keys(backup.maps)) backup.maps[key] = pack(TOMBS_MAP, corridor({ zones: '1' }));
  return JSON.stringify(backup);
}

it('a backup comes back as it was, even if an editor has changed its encoding and layout', () => {
  const campaign = inBattle();
  const text = exportBackup(campaign);
  expect(restore(text).snapshot()).toEqual(campaign.snapshot());
  const edited = Buffer.from(`\ufeff${JSON.stringify(JSON.parse(text), null, 2)}\r\n`, 'utf16le');
  expect(importBackup(rulesetWith(), edited).campaign.snapshot()).toEqual(campaign.snapshot());
});

it('a backup with its keys in another order is the same game, with the same keys for its maps', () => {
  const campaign = inBattle();
  const restored = restore(reordered(exportBackup(campaign)));
  expect(restored.snapshot()).toEqual(campaign.snapshot());
  expect([...toSaveParts(restored).maps.keys()]).toEqual([...toSaveParts(campaign).maps.keys()]);
});

it('a hardcore game comes back marked as restored, and otherwise as it was', () => {
  const campaign = inBattle({ hardcore: true });
  const expected = campaign.snapshot();
  expect(expected.resources.Progress.restored).toBe(false);
  expected.resources.Progress.restored = true;
  expect(restore(exportBackup(campaign)).snapshot()).toEqual(expected);
});

it.each([
  ['cut short', (text) => text.slice(0, -1), /cut short/],
  ['cut in half', (text) => text.slice(0, text.length / 2), /cut short/],
  ['empty', () => '', /not a backup/],
  ['other JSON', () => '{"kind":"arena"}', /not a backup/],
  ['made richer', (text) => text.replace('"bankGold":0', '"bankGold":9'), /damaged/],
  ['made softer', (text) => text.replace('"hardcore":true', '"hardcore":false'), /damaged/],
  ['altered in its map', (text) => text.replace('"zones":"0', '"zones":"1'), /damaged/],
  ['given another map', withAnotherMap, /damaged/],
  ['without its map', (text) => JSON.stringify({ ...JSON.parse(text), maps: {} }), /damaged/],
  ['from a newer version', (text) => text.replace(/"version":\d+/, '"version":99'), /newer version/],
  ['too large', (text) => text.padEnd(MAX_BACKUP_BYTES + 1), /too large/],
])('a backup that is %s is refused', (_, change, message) => {
  const attempt = () => restore(change(exportBackup(inBattle({ hardcore: true }))));
  expect(attempt).toThrow(UnreadableSave);
  expect(attempt).toThrow(message);
});

it('a backup that needs a mod names what is missing', () => {
  const text = exportBackup(inBattle({ foe: 'modded', content: { monsters: [monster('modded')] } }));
  expect(() => restore(text)).toThrow(/not loaded: "modded"/);
});
