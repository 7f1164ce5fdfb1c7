import { violationsIn } from './audit.ts';
import { cutOff } from './cut-off.ts';
import { expect, test } from './fixtures.ts';

const LONG = 'far too many words for so small a box';
const NARROW = 'width: 60px; white-space: nowrap';
const ELLIPSIS = `${NARROW}; overflow: hidden; text-overflow: ellipsis`;

const CUT = [
  `<p style="${NARROW}; overflow: hidden">${LONG}</p>`,
  `<p style="${NARROW}; contain: paint">${LONG}</p>`,
  `<p style="${ELLIPSIS}">${LONG}</p>`,
  `<p style="${ELLIPSIS}" title="something else">${LONG}</p>`,
  `<p style="height: 0; overflow: auto">${LONG}</p>`,
  `<p style="margin-left: -40px">${LONG}</p>`,
  '<div style="height: 10px; overflow: hidden"><input></div>',
  '<input style="position: fixed; bottom: -10px"><div style="height: 3000px"></div>',
  `<div style="width: 30px; overflow: hidden"><p style="${NARROW}; overflow: auto">${LONG}</p></div>`,
  `<select style="width: 60px"><option>${LONG}</select>`,
];

const WHOLE = [
  `<p style="${NARROW}; overflow: auto">${LONG}</p>`,
  `<p style="${ELLIPSIS}" title="${LONG}">${LONG}</p>`,
  `<p style="margin-top: 3000px">${LONG}</p>`,
  '<div style="height: 10px; overflow: hidden"><input style="position: absolute"></div>',
  `<select style="width: 60px"><option>a<option>${LONG}</select>`,
];

test('the audit tells what is cut off from what can be reached', async ({ page }) => {
  for (const html of [...CUT, ...WHOLE]) {
    await page.setContent(`<!doctype html>${html}`);
    expect.soft(await page.evaluate(cutOff), html).toHaveLength(CUT.includes(html) ? 1 : 0);
  }
});

test('the audit finds each breach of WCAG, in the page as it is at each call', async ({ page }) => {
  await page.setContent('<!doctype html><html lang="en"><title>A page</title><body>');
  const tiny =
    '<button style="display: block; width: 9px; height: 9px; padding: 0" aria-label="Go"></button>';
  for (const [html, rules] of [
    ['<p style="color: #ccc">Faint words</p>', ['color-contrast']],
    ['<input>', ['label']],
    [tiny + tiny, ['target-size', 'target-size']],
    ['<p>Plain words</p>', []],
  ]) {
    await page.locator('body').evaluate((body, innerHTML) => Object.assign(body, { innerHTML }), html);
    expect((await violationsIn(page)).map((found) => found.split(' ')[0])).toEqual(rules);
  }
});
