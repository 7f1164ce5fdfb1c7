// Every state and dialog of the arena, the debugger, the academy and the ladder, audited at both sizes.
import { readFileSync } from 'node:fs';
import { atBothSizes, audit, expect, test } from './fixtures.ts';

const LONG_NAME = 'The quite extraordinarily long name of my very first program';
const BUSY = 'SET R0, -32768\nSET R1, 32767\ndown: PUSH R0\nCALL on\non: FIRE\nMOV_B\nJMP down';

const button = (page, name) => page.getByRole('button', { name, exact: true }).first();
const write = (page, text) => page.getByRole('textbox', { name: 'Your program', exact: true }).fill(text);

/** Opens a dialog, audits it, and closes it again. */
async function auditDialog(page, opener) {
  const before = await page.locator('dialog').count();
  await button(page, opener).click();
  await expect(page.locator('dialog')).toHaveCount(before + 1);
  await audit(page, opener);
  await page.keyboard.press('Escape');
  await expect(page.locator('dialog')).toHaveCount(before);
}

atBothSizes(() => {
  test.slow();

  test('the arena passes the audit, from the first turn to the result', async ({ page, tanks }) => {
    await tanks.button('Reset').click({ force: true });
    await audit(page, 'the start, with a refusal');
    await tanks.button('Match options').click();
    await page.getByLabel('Seed').fill('soon');
    await tanks.button('Apply').click({ force: true });
    await audit(page, 'a bad option');
    await page.getByLabel('Seed').fill('4294967295');
    await tanks.button('Apply').click();
    await page.getByRole('combobox', { name: 'Arena' }).selectOption({ label: 'crossroads' });
    await tanks.button('Skip to result').click();
    await expect(tanks.result).toBeVisible();
    await audit(page, 'a result');
    for (const name of ['Console', 'Reference']) {
      await page.getByRole('tab', { name }).click();
      await audit(page, name);
    }
    await page.keyboard.press('?');
    await audit(page, 'the keys');
  });

  test('the editor and the library pass the audit', async ({ page, tanks }) => {
    await auditDialog(page, 'Open');
    await tanks.type('Blue', 'MOVF\nFIRE:\n');
    await tanks.button('Run').click();
    await expect(tanks.button('Change to MOV_F')).toBeVisible();
    await audit(page, 'errors');
    await tanks.type('Blue', 'MO');
    await expect(page.getByRole('option', { name: 'MOV_F' })).toBeVisible();
    await audit(page, 'suggestions');

    await tanks.button("Save Blue's program").click();
    await page.getByRole('textbox', { name: 'Name' }).fill(LONG_NAME);
    await audit(page, 'saving');
    await tanks.button('Save').click();
    await expect(page.getByRole('dialog')).toBeHidden();
    await audit(page, 'a long name');
    await tanks.browse('Blue');
    await audit(page, 'the library');
    await auditDialog(page, `Rename ${LONG_NAME}`);
    await auditDialog(page, `Delete ${LONG_NAME}`);
    await tanks.button('Save as…').click();
    await page.getByRole('textbox', { name: 'Name' }).fill(LONG_NAME);
    await audit(page, 'a name that is taken');
  });

  test('the debugger passes the audit', async ({ page, tanks }) => {
    await tanks.editor('Blue').fill(BUSY);
    await tanks.button('Debug').click();
    await tanks.button('Back to a breakpoint').click({ force: true });
    await audit(page, 'the debugger, with a refusal');
    await page.getByRole('slider', { name: 'Timeline' }).fill('9');
    await tanks.draft('Blue').locator('.cm-lineNumbers').getByText('4', { exact: true }).click();
    await page.getByLabel('Condition for line 4').fill('R9 > 2');
    await page.keyboard.press('Enter');
    await tanks.draft('Blue').getByLabel('Bytecode').check();
    await tanks.button('Forward one instruction').click();
    await audit(page, 'a deep stack, a bad condition and bytecode');
    await tanks.editor('Blue').fill('NOP');
    await expect(page.getByText('has the earlier code')).toBeVisible();
    await audit(page, 'an edit in mid-match');
  });

  test('the academy passes the audit', async ({ page }) => {
    await page.goto('#/academy/no-such-thing');
    await expect(page.getByRole('alert')).toBeVisible();
    await audit(page, 'the course map');
    await page.goto('#/academy/registers');
    for (const hint of [1, 2]) await button(page, `Show hint ${hint} of 2`).click();
    await page.getByText('Show a solution').click();
    await audit(page, 'a lesson with its hints');
    await auditDialog(page, 'Start again');
    await auditDialog(page, 'Reference');
    for (const [program, verdict] of [
      ['MOVF', 'cannot run yet'],
      ['MOV_F', 'Layout 1:'],
      [await page.locator('details pre').textContent(), 'All three stars!'],
    ]) {
      await write(page, program);
      await button(page, 'Check').click();
      await expect(page.locator('.verdict')).toContainText(verdict);
      await audit(page, verdict);
    }
  });

  test('the ladder passes the audit', async ({ page }) => {
    await page.goto('#/academy/ladder');
    for (const fold of ['Show a hint', 'Read its program']) await page.getByText(fold).click();
    await audit(page, 'a rung');
    await write(page, readFileSync('assets/programs/sentry.asm', 'utf8'));
    await button(page, 'Challenge sentry').click();
    await expect(page.locator('.verdict')).toContainText('A tie is not enough.');
    await audit(page, 'a tie');
    await write(page, 'MOV_F\nROT_R\nMOV_F\nROT_L\na: FIRE\nJMP a');
    await button(page, 'Save to your library').click();
    await auditDialog(page, 'Open');
    await button(page, 'Challenge sentry').click();
    await page.getByRole('button', { name: /^Won/ }).first().click();
    await button(page, 'Debug').click();
    await audit(page, 'a match of the ladder');
  });

  test('a notice covers nothing that cannot be scrolled clear of it', async ({ page, tanks }) => {
    const covered = () =>
      page.evaluate(() => {
        scrollTo(0, document.body.scrollHeight);
        const notices = [...document.querySelectorAll('.notice')].map((one) => one.getBoundingClientRect());
        const parts = document.querySelectorAll(
          '.top-bar :is(a, button), main, main :is(h2, button, select)',
        );
        return [...parts]
          .filter((part) => {
            const { left, right, top, bottom } = part.getBoundingClientRect();
            return notices.some((n) => n.left < right && left < n.right && n.top < bottom && top < n.bottom);
          })
          .map((part) => part.outerHTML.slice(0, 80));
      });
    await tanks.editor('Blue').fill('MOVF');
    await tanks.button('Run').click();
    await expect(page.locator('.notice')).toHaveCount(1);
    await expect.poll(covered, { timeout: 2000 }).toEqual([]);

    await tanks.browse('Blue');
    await tanks.chooseFile('Open a file…', 'arena.json', Buffer.from('{}'));
    await expect(page.getByRole('alert')).toBeVisible();
    await expect.poll(covered).toEqual([]);
    await audit(page, 'a warning');
  });
});
