// Saves go where they were meant to, and what is on the screen is true.
import { expect, Tanks, test } from './fixtures.ts';

const button = (page, name) => page.getByRole('button', { name, exact: true });
const notices = (page) => page.locator('.notices');

async function replaceText(page, editor, text) {
  await editor.click();
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.insertText(text);
}

/** Makes storage refuse every write, or take them again. */
function setStorageFull(page, isFull) {
  return page.evaluate((isFull) => {
    window.realPut ??= IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = isFull
      ? () => {
          throw new DOMException('', 'QuotaExceededError');
        }
      : window.realPut;
  }, isFull);
}

test('after Step, Ctrl+S saves the edited program, and the link and the lines are of the match on the field', async ({
  page,
  tanks,
}) => {
  for (const side of ['Blue', 'Red']) {
    await replaceText(page, tanks.editor(side), `; ${side}\na: ROT_L\nJMP a`);
    await page.keyboard.press('ControlOrMeta+s');
    await page.getByRole('textbox', { name: 'Name' }).fill(`${side} one`);
    await page.keyboard.press('Enter');
    await expect(notices(page)).toContainText(`Saved "${side} one"`);
  }
  await replaceText(page, tanks.editor('Red'), 'a: FIRE\nJMP a');
  await tanks.button('Step').click();
  await expect(tanks.draft('Red').getByRole('heading')).toContainText('edited');
  await page.keyboard.press('ControlOrMeta+s');
  await expect(tanks.draft('Red').getByRole('heading')).not.toContainText('edited');

  async function link() {
    await tanks.button('Share this match').click();
    const text = await page.getByRole('textbox', { name: 'Link' }).inputValue();
    await page.keyboard.press('Escape');
    return text;
  }
  const before = await link();
  await tanks.button('line 1').click();
  await expect(page.locator('.debug-status')).toHaveText("Red's FIRE on line 1 fired in turn 1.");
  await replaceText(page, tanks.editor('Red'), '; new\na: FIRE\nJMP a');
  await expect(page.locator('.debug-status')).toHaveText("Red's FIRE fired in turn 1.");
  for (const part of [page.locator('.console'), tanks.draft('Red').locator('.debug-line')])
    await expect(part).not.toContainText('line');
  expect(await link()).toBe(before);
});

test('an arena is called saved only once it is stored, and another tab then plays its new walls', async ({
  page,
  context,
}) => {
  await page.goto('#/arenas');
  const details = page.getByRole('region', { name: 'This arena' });
  await details.getByRole('textbox', { name: 'Name' }).fill('mine');
  await button(page, 'Save').click();
  await expect(notices(page)).toContainText('Saved "mine"');
  const other = new Tanks(await context.newPage());
  await other.page.goto('#/tanks');
  await other.page.getByRole('combobox', { name: 'Arena' }).selectOption('mine');
  await expect(other.account).toContainText('Blue is at 4, 11, facing east');

  await setStorageFull(page, true);
  await button(page, 'Turn Blue').click();
  await page.keyboard.press('ControlOrMeta+s');
  await expect(notices(page)).toContainText('"mine" could not be stored');
  await expect(details).toContainText('Not saved');

  await setStorageFull(page, false);
  await page.keyboard.press('ControlOrMeta+s');
  await expect(details).toContainText('Saved in your arenas');
  await expect(notices(page)).not.toContainText('could not be stored');
  await expect(other.account).toContainText('Blue is at 4, 11, facing south');
});

test('the focus stays near a breakpoint, a program or an arena that is deleted', async ({ page, tanks }) => {
  async function press(name) {
    await button(page, name).focus();
    await page.keyboard.press('Enter');
  }
  await tanks.editor('Blue').click();
  await page.keyboard.press('F9');
  await page.getByRole('button', { name: /^Remove the breakpoint/ }).press('Enter');
  await expect(page.locator('#blue :focus')).toBeVisible();

  await tanks.editor('Blue').press('ControlOrMeta+s');
  await page.getByRole('textbox', { name: 'Name' }).press('Enter');
  await press("Save Red's program");
  await page.getByRole('textbox', { name: 'Name' }).press('Enter');
  await tanks.browse('Blue');
  await press('Delete stalker');
  await press('Delete');
  await expect(page.locator('li:focus')).toContainText('rover');

  await page.goto('#/arenas');
  await press('Save');
  await press('Open');
  await press('Delete untitled');
  await press('Delete');
  await expect(button(page, 'Delete untitled')).toBeHidden();
  await expect(page.locator('dialog:focus-within')).toBeVisible();
});

test.describe('on a short laptop', () => {
  test.use({ viewport: { width: 1366, height: 650 }, contextOptions: { reducedMotion: 'reduce' } });

  async function expectStepsInView(page) {
    for (const name of ['Back one turn', 'Forward one instruction'])
      await expect(button(page, name)).toBeInViewport({ ratio: 1 });
  }

  test("a lesson's steps are in view, and its verdict goes with its program", async ({ page }) => {
    await page.goto('#/academy/reloading');
    await button(page, 'Check').click();
    await expect(page.locator('.lesson-editor-report')).toContainText('at line 2');
    await expectStepsInView(page);

    await replaceText(page, page.getByRole('textbox', { name: 'Your program' }), 'MOV_F');
    await expect(page.locator('.lesson-editor-report .verdict')).toHaveText(
      /^The replay is of your earlier program/,
    );
    await expect(page.getByRole('region', { name: 'Layouts' })).not.toContainText('failed');
  });

  test('the ladder names an unknown rung, and keeps no verdict of an earlier program', async ({ page }) => {
    await page.goto('#/academy/ladder/sentree');
    await expect(page.getByRole('alert')).toContainText('There is no rung called “sentree”');
    await button(page, 'Challenge sentry').click();
    await page.getByRole('region', { name: 'Matches' }).getByRole('button').first().click();
    await button(page, 'Debug').click();
    await expectStepsInView(page);

    await expect(page.getByRole('main')).toContainText(/You earned.*Drew/);
    await replaceText(page, page.getByRole('textbox', { name: 'Your program' }), 'MOV_F');
    await expect(page.getByRole('main')).not.toContainText(/You earned|Drew/);
    await button(page, 'Close this match').click();
    await expect(page.getByRole('region', { name: 'The challenge' })).toBeVisible();
  });
});

test('Check finds what would fail to load, and a removed mod is not lost from the editor unasked', async ({
  page,
}) => {
  const editor = page.getByRole('textbox', { name: "The mod's code" });
  const report = page.locator('.mods-report');
  const modOf = (id, parts) =>
    `export default () => ({ id: '${id}', version: '1', apiVersion: 1, requires: ['tanks'], ${parts} });`;
  const bot = "content: { bots: [{ name: 'twin', source: 'FIRE' }] }";
  async function submit(source, key) {
    await replaceText(page, editor, source);
    await page.keyboard.press(key);
  }
  await page.goto('#/mods');
  await page.getByRole('tab', { name: 'Write' }).click();
  await submit(modOf('middle', bot), 'ControlOrMeta+s');
  await expect(report).toHaveText('middle is enabled.');

  // Of two mods that clash, the one whose id comes later is left out.
  await submit(modOf('early', bot), 'ControlOrMeta+Enter');
  await expect(page.getByRole('alert')).toContainText(/stop another mod.*"middle" is left out/);
  await submit(modOf('tail', bot), 'ControlOrMeta+Enter');
  await expect(page.getByRole('alert')).toContainText('"tail" is left out');

  await page.getByRole('tab', { name: /^Choose/ }).click();
  const choosing = page.waitForEvent('filechooser');
  await button(page, 'Install from a file…').click();
  await (await choosing).setFiles({
    name: 'tail.js',
    mimeType: 'text/plain',
    buffer: Buffer.from(modOf('tail', bot)),
  });
  await button(page, 'Install').click();
  await expect(report).toContainText('tail is enabled, but does not work.');

  await button(page, 'Edit middle').click();
  await expect(editor).toContainText('middle');
  await page.getByRole('tab', { name: /^Choose/ }).click();
  await button(page, 'Remove middle').click();
  await button(page, 'Remove').click();
  await expect(report).toHaveText('middle is removed.');
  await expect(page.getByRole('listitem').filter({ hasText: 'tail, version' })).toBeFocused();
  await page.getByRole('tab', { name: 'Write' }).click();
  await button(page, 'New tank mod').click();
  await expect(page.getByRole('dialog')).toContainText('Replace your draft?');
});
