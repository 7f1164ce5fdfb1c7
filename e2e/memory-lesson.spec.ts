import { atBothSizes, audit, expect, test } from './fixtures.ts';

const DATA = 'gold: .word 50\nprice: .word 15\npotions: .word 0\n';
const BUYING = 'LOAD R0, [gold]\nLOAD R1, [price]\nSET R2, R0\nDIV R2, R1\nMOD R0, R1\nSTORE [gold], R0\n';

atBothSizes(() => {
  test('a student fails a memory lesson, sees why, mends it and passes', async ({ page }) => {
    const verdict = page.locator('.verdict');
    const replay = page.getByRole('region', { name: 'Replay' });
    async function check(program?) {
      if (program) await page.getByRole('textbox', { name: 'Your program', exact: true }).fill(program);
      await page.getByRole('button', { name: 'Check', exact: true }).click();
    }

    await page.goto('#/academy/variables');
    await expect(page.getByRole('img', { name: /gold, address 0 holds 50/ })).toBeVisible();
    await check();
    await expect(verdict).toHaveText(/^Test 1: .* the label potions, and has no such label\.$/);
    await expect(verdict).toBeInViewport();
    await expect(replay).toBeHidden();

    await check('int main(void) {\n  return 0;\n}');
    await expect(page.getByRole('list', { name: 'Errors and warnings' })).toContainText('This program is C');

    await check(`${DATA}${BUYING}STORE [potions], R2`);
    await expect(verdict).toHaveText(
      'Test 1: When your program ended, the word at [potions] was 3 and should be 5.',
    );
    await expect(page.locator('.test-got:visible').first()).toHaveText('Got potions: 3 (differs)');
    await expect(page.getByRole('button', { name: /^Test 2 .*passed/ })).toBeVisible();
    await expect(replay.locator('.step-count')).toHaveText('Step 7 of 7');
    await audit(page, 'a failed test');

    await check(`${DATA}${BUYING}LOAD R0, [potions]\nADD R0, R2\nSTORE [potions], R0`);
    await expect(verdict).toContainText('All three stars!');
    await expect(page.getByRole('list', { name: 'Stars' })).toContainText('at most 27 steps in all');
    await audit(page, 'a solved lesson');
  });
});
