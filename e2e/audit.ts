import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { expect } from '@playwright/test';
import { cutOff } from './cut-off.ts';

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

/**
 * Lists what breaks WCAG 2.2 AA. Axe's own wrapper for Playwright is not used: on every call it loads axe again,
 * and opens a second page to join the results of frames, which the site has none of.
 */
export async function violationsIn(page) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(AXE);
  return page.evaluate(async () => {
    // The last press has then been drawn, with its fonts.
    await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
    await document.fonts.ready;
    const { violations } = await axe.run({
      runOnly: ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'],
      // Every rule still runs on every element. This only leaves those that pass undescribed.
      resultTypes: ['violations'],
    });
    return violations.flatMap(({ id, nodes }) =>
      nodes.map(({ target, failureSummary }) => `${id} ${target} ${failureSummary}`),
    );
  });
}

/** Checks the page as it stands against WCAG 2.2 AA, for anything cut off, and for sideways scrolling. */
export async function audit(page, state) {
  expect.soft(await violationsIn(page), state).toEqual([]);
  expect.soft(await page.evaluate(cutOff), state).toEqual([]);
  expect
    .soft(await page.evaluate(() => document.documentElement.scrollWidth), state)
    .toBe(page.viewportSize().width);
}
