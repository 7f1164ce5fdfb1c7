import { readFileSync } from 'node:fs';
import { strToU8, zipSync } from 'fflate';
import { expect, PHONE, test } from './fixtures.ts';

const button = (page, name) => page.getByRole('button', { name, exact: typeof name === 'string' });
const HEBREW = 'שרה כהן';
const CLASS = zipSync(
  Object.fromEntries(
    [
      [HEBREW, 'rover'],
      ['Cy Fox', 'spinner'],
      ['Maximiliane Wolfeschlegelsteinhausen-Bergerdorff von und zu Liechtenstein am Oberrhein', 'hunter'],
    ].map(([name, bot], id) => [
      `${name}_${id + 1}_assignsubmission_file/tank.asm`,
      strToU8(readFileSync(`assets/programs/${bot}.asm`, 'utf8')),
    ]),
  ),
);

async function choose(page, path) {
  const choosing = page.waitForEvent('filechooser');
  await button(page, 'Choose files').click();
  await (await choosing).setFiles(path);
}

/** How many lines each element's text is drawn on. */
const lineCounts = (locator) =>
  locator.evaluateAll((all) =>
    all.map((element) => {
      const range = document.createRange();
      range.selectNodeContents(element);
      return range.getClientRects().length;
    }),
  );

test('names keep their order and break no column, and stale results are not presented', async ({
  page,
  file,
}) => {
  await page.goto('#/tournament');
  await choose(page, file('class.zip', CLASS));
  await page.getByRole('combobox', { name: 'Kind of tournament' }).selectOption('Melees of 3');
  await button(page, /^Play \d+ heats/).click();
  const names = page.locator('bdi').filter({ hasText: `${HEBREW}/tank` });
  await expect(names).toHaveCount(2);
  const isStudentFirst = (element) => {
    const [first, last] = [0, element.textContent.length - 1].map((at) => {
      const range = document.createRange();
      range.setStart(element.firstChild, at);
      range.setEnd(element.firstChild, at + 1);
      return range.getBoundingClientRect().x;
    });
    return first < last;
  };
  for (const name of await names.all()) expect(await name.evaluate(isStudentFirst)).toBe(true);

  await button(page, 'Cy Fox/tank').click();
  await expect(button(page, 'Heat 1')).toBeVisible();
  expect([
    ...new Set(await lineCounts(page.locator('.heats thead th, .heats-arena bdi, [data-place]'))),
  ]).toEqual([1]);

  await expect(button(page, 'Present')).toBeEnabled();
  await choose(page, file('Dee.asm', 'FIRE'));
  await expect(page.getByText('have changed since these results')).toBeVisible();
  await expect(button(page, 'Present')).toBeDisabled();
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test("a practice replay shows the student's name and the speed whole", async ({ page, file }) => {
    await page.goto('#/academy/ladder');
    await page.getByRole('textbox', { name: 'Your program' }).fill('WAIT\nWAIT\nDIV R0, R1');
    await button(page, 'Practise against a folder').click();
    await choose(page, file('class.zip', CLASS));
    await button(page, 'See turn 3').first().click();
    const dialog = page.getByRole('dialog');
    const own = dialog.locator('.rivals b').filter({ hasNotText: '/tank' });
    expect(await own.evaluate(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth)).toBe(0);
    expect(await lineCounts(dialog.locator('.speed b'))).toEqual([1]);
  });
});
