import { expect, test } from './fixtures.ts';

const SQUARES = `int square(int n) {
  return n * n;
}

int main(void) {
  int total = 0;
  for (int i = 2; i <= 3; i++)
    total += square(i);
  printf("%d", total);
  fire();
}
`;

const choose = (scope, name) => scope.getByRole('radio', { name, exact: true }).check();

async function paste(page, editor, text) {
  await editor.click();
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.insertText(text);
}

test('steps through a C function into its assembly, and back', async ({ page }) => {
  await page.goto('#/tanks');
  const blue = page.locator('#blue');
  const c = blue.getByRole('textbox', { name: "Blue's program", exact: true });
  const assembly = blue.getByRole('textbox', { name: "Blue's program, as assembly" });
  await paste(page, c, SQUARES);
  await expect(blue.locator('.problem')).toHaveText([/looks like C/]);
  await blue.getByRole('button', { name: 'Switch to C' }).click();
  await expect(assembly).toContainText('CALL square');

  await blue.locator('.editor-text .cm-lineNumbers').getByText('8', { exact: true }).click();
  await page.keyboard.press('F7');
  const variables = blue.getByRole('region', { name: "Blue's variables" });
  const values = variables.locator('dt, .variable-value');
  await expect(c.locator('.awaited-line')).toContainText('total += square(i)');
  await expect(values).toHaveText(['total', '0', 'i', '2']);

  await page.getByRole('button', { name: 'Forward one line of C' }).click();
  await expect(c.locator('.awaited-line')).toContainText('return n * n');
  await expect(variables).toContainText('in square');
  await expect(values).toHaveText(['n', '2']);

  await page.getByLabel('By C line').uncheck();
  const next = assembly.locator('.awaited-line');
  await expect(next).toContainText('LOAD');
  const first = await next.textContent();
  await page.getByRole('button', { name: 'Forward one instruction' }).click();
  await expect(next).not.toHaveText(first);
  await expect(assembly.locator('.current-line')).toHaveText(first);
  await expect(c.locator('.awaited-line')).toContainText('return n * n');
  await page.getByRole('button', { name: 'Back one instruction' }).click();
  await expect(next).toHaveText(first);

  await page.keyboard.press('Shift+F7');
  await expect(values).toHaveText(['total', '0', 'i', '2']);
  await page.keyboard.press('F7');
  await expect(variables.locator('mark')).toHaveText(['4', '3']);
});

test('a C editor indents, completes, and keeps in step with its assembly', async ({ page }) => {
  await page.goto('#/academy/ladder');
  await choose(page, 'C');
  const c = page.getByRole('textbox', { name: 'Your program', exact: true });
  const assembly = page.getByRole('textbox', { name: 'Your program, as assembly' });
  await c.getByText('fire').hover();
  await expect(assembly.locator('.lit')).toHaveText([/; fire\(\);/, /FIRE/]);
  await expect(page.locator('.editor-help')).toContainText('void fire(void)');
  await assembly.getByText('SCAN', { exact: true }).hover();
  await expect(c.locator('.lit')).toContainText('scan(&distance)');

  await paste(page, c, 'int main(void) {');
  await expect(page.locator('.assembly-stale')).toContainText('SCAN');
  await page.keyboard.type('\nwhile (1) {\nturn_r');
  await page.getByRole('option', { name: 'turn_right' }).click();
  await page.keyboard.type(';\nfire();');
  await page.keyboard.press('ControlOrMeta+/');
  await page.keyboard.press('ControlOrMeta+End');
  await page.keyboard.type('\n}');
  await expect
    .poll(() => c.locator('.cm-line').allTextContents())
    .toEqual(['int main(void) {', '  while (1) {', '    turn_right();', '    // fire();', '  }', '}']);
  await expect(assembly).toContainText('ROT_R');

  await page.reload();
  await page.getByRole('button', { name: 'Challenge sentry' }).click();
  await expect(page.locator('.verdict')).toContainText('You earned');
  await page.getByRole('button', { name: 'Edit as assembly' }).click();
  await expect(c).toContainText('ROT_R');
  await page.getByRole('button', { name: 'Open', exact: true }).click();
  await page.getByRole('button', { name: /challenger \(draft\)/ }).click();
  await expect(assembly).toContainText('ROT_R');
});

test('a .c file opens as C, and is downloaded and shared as C', async ({ page, file }) => {
  await page.goto('#/tanks');
  const blue = page.locator('#blue');
  await blue.getByRole('button', { name: 'Open', exact: true }).click();
  const chooser = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: 'Open a file…' }).click();
  await (await chooser).setFiles(file('squares.c', SQUARES));
  await expect(blue.getByRole('radio', { name: 'C', exact: true })).toBeChecked();

  const download = page.waitForEvent('download');
  await blue.getByRole('button', { name: "Download Blue's program" }).click();
  expect((await download).suggestedFilename()).toBe('squares.c');

  await blue.getByRole('button', { name: "Share Blue's program" }).click();
  await page.goto(await page.getByRole('textbox', { name: 'Link' }).inputValue());
  await page.getByRole('button', { name: 'Edit as Red' }).click();
  await expect(page.getByRole('textbox', { name: "Red's program, as assembly" })).toContainText(
    'CALL square',
  );
});

test('a class in C plays in the workers, and its replay is of the C', async ({ page, file }) => {
  await page.goto('#/tournament');
  const chooser = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: 'Choose files', exact: true }).click();
  await (await chooser).setFiles([file('Ann.c', SQUARES), file('Bo.asm', 'FIRE'), file('tank.h', '')]);
  await page.getByRole('button', { name: 'Play 24 matches' }).click();
  await page.getByRole('button', { name: 'Ann', exact: true }).click();
  await page.getByRole('region', { name: "The pair's matches" }).getByRole('button').first().click();
  await expect(page.getByRole('textbox', { name: /as assembly/ })).toContainText('CALL square');
  await expect(page.getByRole('radio', { name: 'C', exact: true })).toHaveCount(0);
});
