import { expect, test } from './fixtures.ts';

const SQUARE = `int sq(int a) {
  int b = a * a;
  return b + a;
}
int main(void) {
  int x = 7;
  printf("%d", sq(x));
}
`;

async function write(page, scope, source, syntax) {
  await scope.getByRole('radio', { name: syntax, exact: true }).check();
  await scope.getByRole('textbox').first().click();
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.insertText(source);
}

test('in the arena, two variables are in view and leave most of the panel to the code', async ({ page }) => {
  await page.goto('#/tanks');
  const blue = page.locator('#blue');
  await write(page, blue, SQUARE, 'C');
  await blue.locator('.editor-text .cm-lineNumbers').getByText('3', { exact: true }).click();
  await page.keyboard.press('F7');
  await expect(blue.locator('.variable-value')).toHaveText(['7', '49']);
  await expect(blue.locator('.variable-value').last()).toBeInViewport({ ratio: 1 });
  const [panel, code] = [await blue.boundingBox(), await blue.locator('.editor-parts').boundingBox()];
  expect(code.height / panel.height).toBeGreaterThan(0.55);
});

test("the playground's C editor can be made wider", async ({ page }) => {
  await page.goto('#/playground');
  const editor = page.locator('#playground');
  await write(page, editor, SQUARE, 'C');
  const { width } = await editor.boundingBox();
  await page.getByRole('separator', { name: 'Width of the editor' }).press('End');
  await expect.poll(async () => (await editor.boundingBox()).width).toBeGreaterThan(width + 80);
  await expect(page.getByRole('region', { name: 'Machine' })).toBeInViewport({ ratio: 1 });
});

test('Format keeps the place in a paused run, and an old value says that it is old', async ({ page }) => {
  await page.goto('#/playground');
  const editor = page.locator('#playground');
  await write(page, editor, 'push 3\nload r0,[sp]\nout r0\n', 'Assembly');
  await page.keyboard.press('F2');
  await editor.getByRole('button', { name: 'Format' }).click();
  await expect(editor.locator('.awaited-line')).toHaveText('LOAD R0, [SP]');
  await expect(page.locator('.standalone-status')).toHaveText('Paused after 1 step.');
  await expect(page.getByText('was 4096')).toBeInViewport({ ratio: 0.9 });
});
