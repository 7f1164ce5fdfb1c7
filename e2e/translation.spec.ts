import { buildSync } from 'esbuild';
import { expect, test } from './tombs-fixtures.ts';

/**
 * Does to the page what Chrome's translator does, into a language of capital letters: each run of text nodes gives way
 * to two nested `<font>`s, and new text is translated as it comes.
 */
function startTranslator() {
  const originals = new Map();
  function translate() {
    for (const element of document.querySelectorAll('#app *:not(font, svg *)')) {
      if (!element.translate) continue;
      const runs = [[]];
      for (const node of element.childNodes) node instanceof Text ? runs.at(-1).push(node) : runs.push([]);
      for (const run of runs) {
        const text = run.map(({ data }) => data).join('');
        if (!text.trim()) continue;
        const font = document.createElement('font');
        font.appendChild(document.createElement('font')).append(text.toUpperCase());
        run[0].before(font);
        for (const node of run) node.remove();
        originals.set(font, run);
      }
    }
  }
  const timer = setInterval(translate, 30);
  translate();
  window.showOriginal = () => {
    clearInterval(timer);
    for (const [font, run] of originals) font.replaceWith(...run);
  };
}

const textOf = (page) => page.locator('main').textContent();

/** Does the same in an untranslated page and then in a translated one, and compares them after each step. */
async function expectSameWhenTranslated(page, twin, steps) {
  await page.evaluate(startTranslator);
  const difference = async (change) => {
    const [shown, truth] = (await Promise.all([page, twin].map(textOf))).map(change);
    const at = [...truth, ''].findIndex((_, i) => shown.charAt(i) !== truth.charAt(i));
    return at < 0 ? [] : [shown, truth].map((text) => text.slice(Math.max(0, at - 40), at + 40));
  };
  for (const step of steps) {
    const before = await textOf(twin);
    await step(twin);
    await expect.poll(() => textOf(twin)).not.toBe(before);
    await step(page);
    await expect.poll(() => difference((text) => text.toUpperCase())).toEqual([]);
  }
  await expect(page.locator('main font').first()).toBeAttached();
  await page.evaluate(() => window.showOriginal());
  await expect.poll(() => difference(String)).toEqual([]);
}

const press = (name) => (page) => page.getByRole('button', { name }).first().click();

test.use({ contextOptions: { reducedMotion: 'reduce' } });

async function twinAt(browser, site, route) {
  const twin = await browser.newPage({ reducedMotion: 'reduce', serviceWorkers: 'block' });
  await twin.goto(site + route);
  return twin;
}

test('a translated match shows true numbers, and its code is left alone', async ({
  page,
  tanks,
  browser,
  site,
}) => {
  const twin = await twinAt(browser, site, '#/tanks');
  const key = (name) => (each) => each.keyboard.press(name);
  await expect(twin.locator('.cm-line').first()).toBeVisible();
  await expectSameWhenTranslated(page, twin, [
    key('Control+.'),
    key('Control+.'),
    key('Control+Shift+Enter'),
  ]);
  await twin.close();

  await page.evaluate(startTranslator);
  await expect(tanks.button('Run').or(tanks.result).locator('font').first()).toBeAttached();
  const code = page.locator(
    '.cm-editor, .registers dt, .debug-plain > span:first-child, .draft-name, code, kbd',
  );
  await expect(code.locator('font')).toHaveCount(0);
});

test('a translated town shows the true wares, and heroes keep their names', async ({
  page,
  tombs,
  browser,
  site,
}) => {
  const twin = await twinAt(browser, site, '#/tombs');
  for (const each of [tombs, new tombs.constructor(twin)]) await each.newGame();
  const name = await tombs.cards.first().locator('.hero-name strong').textContent();
  await expectSameWhenTranslated(page, twin, [
    press(/^Market$/i),
    (each) => each.getByLabel('Sort').selectOption({ index: 1 }),
    (each) => each.locator('[name="customer"]').last().check(),
    press(/^Back to town/i),
  ]);
  await twin.close();

  await page.evaluate(startTranslator);
  await expect(tombs.cards.first().locator('.hero-name strong')).toHaveText(name);
});

test("a lesson's prose is translated, and its code is not", async ({ page }) => {
  await page.goto('#/academy?lesson=Overflow');
  const code = page.locator('main :is(code, pre)');
  await expect(code.first()).toBeVisible();
  await page.evaluate(startTranslator);
  await expect(page.locator('main p', { has: page.locator('code') }).first()).toContainText(
    /[A-Z]+ [A-Z]+ [A-Z]+ [A-Z]+/,
  );
  await expect(code.locator('font')).toHaveCount(0);
});

test('any change to translated text shows as it would untranslated', async ({ page }) => {
  const { outputFiles } = buildSync({ entryPoints: ['e2e/translation-fuzz.ts'], bundle: true, write: false });
  await page.addScriptTag({ content: outputFiles[0].text });
  expect((await page.evaluate(() => window.fuzz(3000))).slice(0, 3)).toEqual([]);
});
