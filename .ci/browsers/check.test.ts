import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { OLDEST } from './oldest.mjs';

/** Each line, and the feature that it must be refused for. */
const SAMPLES = {
  'calls.tsx': [
    ['document.body.checkVisibility();', 'api.Element.checkVisibility'],
    ['const { checkVisibility } = document.body;', 'api.Element.checkVisibility'],
    ['Promise.withResolvers();', 'javascript.builtins.Promise.withResolvers'],
    ['Map.groupBy([1], String);', 'javascript.builtins.Map.groupBy'],
    ['new Map().keys().map(String);', 'javascript.builtins.Iterator.map'],
    ['(new Set() as ReadonlySet<1>).union(new Set());', 'javascript.builtins.Set.union'],
    ["URL.canParse('');", 'api.URL.canParse_static'],
    ['new Intl.Segmenter();', 'javascript.builtins.Intl.Segmenter'],
    ['requestIdleCallback(() => {});', 'api.Window.requestIdleCallback'],
    ["document.createElement('canvas').getContext('2d')?.reset();", 'api.CanvasRenderingContext2D.reset'],
    ["document.body.ariaCurrent = 'step';", 'api.Element.ariaCurrent'],
    ["document.querySelector('p:has(b)');", 'css.selectors.has'],
    ['<div popover="auto" />;', 'html.global_attributes.popover'],
    ['navigator.storage?.estimate();', 'api.StorageManager.estimate'],
    ['navigator.storage?.estimate?.();'],
    ['[1].toSorted().map(String);'],
    ['({ checkVisibility() {} }).checkVisibility();'],
  ],
  'styles.css': [
    ['a:has(b) { color: red }', 'css.selectors.has'],
    ['b { & i:has(u) { color: blue } }', 'css.selectors.has'],
    ['i { zoom: 0.5 }', 'css.properties.zoom'],
    ['u { height: calc(3lh + 1px) }', 'css.types.length.lh'],
    ['p { justify-content: safe center }', 'css.properties.justify-content.safe'],
    ['q { color: light-dark(red, blue) }', 'css.types.color.light-dark'],
    ['@starting-style { s { opacity: 0 } }', 'css.at-rules.starting-style'],
    ['@supports (zoom: 1) { dd { zoom: 2 } }'],
    ['dl { user-select: none; & dt { height: 1dvh } }'],
  ],
};

test('the check names each line that an oldest browser cannot run, and no other', () => {
  const folder = mkdtempSync(join(tmpdir(), 'oldest-'));
  for (const [name, lines] of Object.entries(SAMPLES))
    writeFileSync(join(folder, name), lines.map(([line]) => line).join('\n'));
  const { status, stderr } = spawnSync(process.execPath, ['.ci/browsers/check.mjs', folder], {
    encoding: 'utf8',
  });
  rmSync(folder, { recursive: true });

  expect(stderr.match(/\w+\.\w+:\d+: \S+/g)).toEqual(
    Object.entries(SAMPLES).flatMap(([name, lines]) =>
      lines.flatMap(([, feature], at) => (feature ? `${name}:${at + 1}: ${feature}` : [])),
    ),
  );
  expect(stderr).toContain('checkVisibility is not in safari 16.4');
  expect(stderr).toContain('has is not in firefox 115');
  expect(status).toBe(1);
});

test('the README names the same browsers', () => {
  const { chrome, firefox, safari } = OLDEST;
  expect(readFileSync('README.md', 'utf8')).toContain(
    `Edge ${chrome}, Firefox ${firefox} and Safari ${safari}.`,
  );
});
