import { atBothSizes, audit, expect, test } from './fixtures.ts';

/** The loop runs once too often, and so its last STORE lands on `lives`. */
const OVERRUN = `list: .zero 3
lives: .word 9
ON BUMP, bumped
fill: CALL put
ADD R1, 1
CMP R1, 3
JLE fill
OUT R1
drive: MOV_F
JMP drive
put: STORE [list + R1], R1
NOP
RET
bumped: STORE [SP + 1], 0
IRET`;

const statusOf = (page) => page.locator('.debug-status');

atBothSizes(() => {
  test('a student finds who wrote a word, watches it, and steps out', async ({ page, tanks }) => {
    const blue = tanks.draft('Blue');
    const memory = blue.getByRole('grid', { name: "Blue's memory" });
    const chosen = memory.getByRole('gridcell', { selected: true });
    await tanks.button('Debug').click();
    await expect(blue.getByRole('tab')).toHaveCount(0);
    await expect(tanks.button('Step over')).toBeHidden();
    await tanks.editor('Blue').fill(OVERRUN);
    await tanks.button('Forward one turn').click();
    await page.getByRole('slider', { name: 'Timeline' }).fill('20');

    await blue.getByLabel('Go to an address').fill('lives');
    await page.keyboard.press('Enter');
    await expect(chosen).toHaveAccessibleName('3: 3, written');
    await tanks.button('Who wrote it?').click();
    await expect(statusOf(page)).toContainText("Blue's STORE on line 11 wrote 3 to [lives], in turn 4.");
    await expect(blue.locator('.current-line')).toContainText('STORE [list + R1], R1');
    await expect(chosen).toHaveText('9');
    await memory.press('Enter');
    await expect(blue).toContainText("Its 9 is the program's data, from line 2.");
    await audit(page, 'memory');

    await memory.press('ArrowLeft');
    await memory.press('Space');
    await page.keyboard.press('Shift+F7');
    await expect(statusOf(page)).toHaveText(/^Watchpoint: .* wrote 2 to \[list \+ 2\], which held 0\.$/);
    await expect(blue.locator('.current-line')).toContainText('STORE [list + R1], R1');
    await expect(blue.locator('.awaited-line')).toHaveCount(0);
    await blue.getByRole('tab', { name: 'Stack' }).click();
    await expect(blue.getByRole('list', { name: "Blue's stack" })).toContainText('put returns to line 5');
    await page.keyboard.press('F6');
    await expect(blue.locator('.awaited-line')).toHaveText('ADD R1, 1');
    await blue.getByRole('tab', { name: 'Breaks' }).click();
    await audit(page, 'a watchpoint');
    await tanks.button('Remove the watchpoint on [list + 2]').click();

    await blue.locator('.cm-content').press('ControlOrMeta+End');
    await page.keyboard.press('F9');
    await page.keyboard.press('F7');
    await blue.getByRole('tab', { name: 'Stack' }).click();
    await expect(blue.locator('.frame-overwritten')).toContainText(
      'BUMP: bumped returns to line 3. Overwritten',
    );
    await audit(page, 'an overwritten frame');
    await blue.getByRole('button', { name: 'return address: instruction 0' }).click();
    await expect(chosen).toHaveAccessibleName('4095: 0, read, written');
    expect(await memory.getByRole('gridcell').count()).toBeLessThan(200);

    await page.getByRole('tab', { name: 'Console' }).click();
    await expect(page.getByRole('region', { name: "Blue's output" })).toHaveText('4');
    await page.keyboard.press('F4');
    await expect(page.getByRole('listitem').filter({ hasText: 'Blue is interrupted by BUMP' })).toBeVisible();
    await audit(page, 'output in the console');
    await page.getByRole('slider', { name: 'Timeline' }).fill('2');
    await expect(page.getByRole('region', { name: "Blue's output" })).toHaveText('Nothing yet.');
  });
});
