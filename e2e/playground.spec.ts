import { atBothSizes, audit, expect, PHONE, test, treads } from './fixtures.ts';

const button = (page, name) => page.getByRole('button', { name, exact: true });
const editor = (page) => page.getByRole('textbox', { name: "the playground's program", exact: true });
const input = (page) => page.getByRole('textbox', { name: 'Input' });
const output = (page) => page.getByRole('region', { name: 'Output' });
const status = (page) => page.getByRole('region', { name: 'Run' }).getByRole('status');
const widthOf = async (page, id) => Math.round((await page.locator(`#${id}`).boundingBox()).width);

async function write(page, source) {
  await editor(page).click();
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.insertText(source);
}

async function openExample(page, name) {
  await button(page, 'Open').click();
  await page.locator('.library-entry').getByText(name, { exact: true }).click();
  await expect(page.getByRole('dialog')).toBeHidden();
}

atBothSizes(() => {
  test('the playground runs at once, goes back, and explains what is wrong', async ({ page }) => {
    await page.goto('');
    await page.getByRole('main').getByRole('link', { name: 'Playground' }).click();
    await button(page, 'Run').click();
    await expect(output(page)).toHaveText('Hello, world!\n42');
    await expect(output(page)).toBeInViewport();
    await expect(status(page)).toHaveText('Finished in 92 steps.');
    await page.keyboard.press('Shift+F2');
    await expect(output(page)).toHaveText('Hello, world!');

    await input(page).fill('19 x');
    await expect(input(page)).toHaveAccessibleDescription(/"x"/);
    await button(page, 'Run').click();
    await expect(input(page)).toBeFocused();
    await input(page).fill('0');
    await write(page, 'IN R1\nPUSH R1\nSTORE [7], R1\nDIV R0, R1\nOUT R0');
    await button(page, 'Run').click();
    await expect(status(page)).toContainText('divided by 0');
    await audit(page, 'a fault');
    // Tooltips and names for screen readers count too.
    const words = await page.getByRole('main').evaluate((main) => {
      const named = [...main.querySelectorAll('[title], [aria-label], [aria-valuetext]')];
      return [
        main.textContent,
        ...named.flatMap((each) => [each.title, each.ariaLabel, each.ariaValueText]),
      ].join('\n');
    });
    expect(words).not.toMatch(/\b(turns?|tanks?|match)\b/i);
    await button(page, 'Go to line 4').click();
    await expect(editor(page)).toBeFocused();
    await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
    await expect(button(page, 'Reset')).toBeInViewport();
  });
});

test('a program that floods the output for ever can be stopped, and gone back through', async ({ page }) => {
  await page.goto('#/playground');
  await write(page, 'again: ADD R0, 1\nOUT R0\nJMP again');
  await button(page, 'Run').click();
  await expect(page.getByText('Output past 65,536 characters was dropped.')).toBeVisible();
  await button(page, 'Stop').click();
  await expect(status(page)).toHaveText(/Paused after [\d,]+ steps/);
  await page.getByRole('slider', { name: 'Timeline' }).fill('8');
  await expect(output(page)).toHaveText('1\n2\n3');
});

test('a link carries C and its input to the playground, and what was there is kept', async ({ page }) => {
  await page.goto('#/playground');
  await openExample(page, 'gcd');
  await input(page).fill('12 18');
  await button(page, "Share the playground's program").click();
  const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();
  await page.keyboard.press('Escape');
  await write(page, '// mine');
  await openExample(page, 'sieve');
  const [lastLink, notice] = await Promise.all(
    [page.getByRole('link', { name: 'Settings' }), page.locator('.notice')].map((each) => each.boundingBox()),
  );
  expect(notice.x).toBeGreaterThanOrEqual(lastLink.x + lastLink.width);
  await write(page, 'OUT 7');

  await page.goto(link);
  await expect(page.getByRole('region', { name: 'Input' })).toContainText('12 18');
  await button(page, 'Open in the playground').click();
  await expect(page.getByText('kept in your library as "sieve (draft)"')).toBeVisible();
  await page.reload();
  await button(page, 'Run').click();
  await expect(output(page)).toHaveText('gcd(12, 18) = 6');
});

test("the arena's editors are resized and formatted", async ({ page, tanks }) => {
  const usual = await widthOf(page, 'blue');
  const [blue, red] = ['Blue', 'Red'].map((side) => page.getByRole('separator', { name: side }));
  const { x, y } = await blue.boundingBox();
  await page.mouse.move(x + 12, y - 100);
  await page.mouse.down();
  await page.mouse.move(x + 112, y);
  await page.mouse.up();
  await red.press('End');
  await page.reload();
  await expect(blue).toHaveAttribute('aria-valuenow', String(usual + 100));
  expect(await widthOf(page, 'tanks-middle')).toBe(400);
  await tanks.button('Debug').click();
  await audit(page, 'the narrowest field');
  await blue.click();
  await red.press('Enter');
  await expect.poll(() => Promise.all([widthOf(page, 'blue'), widthOf(page, 'red')])).toEqual([usual, usual]);

  await tanks.type('Blue', 'set r0,1');
  await tanks.draft('Blue').getByRole('button', { name: 'Format' }).click();
  expect(await tanks.textOf('Blue')).toBe('  SET R0, 1');
  await page.keyboard.press('ControlOrMeta+z');
  expect(await tanks.textOf('Blue')).toBe('set r0,1');
  await page.keyboard.press('ControlOrMeta+Shift+F');
  expect(await tanks.textOf('Blue')).toBe('  SET R0, 1');
});

test.describe('on a phone', () => {
  test.use(PHONE);
  test('More holds the rest of the links', async ({ page }) => {
    await page.goto('');
    const links = page.getByRole('navigation', { name: 'Screens' });
    await links.getByText('More').tap();
    await links.getByRole('link', { name: 'Settings' }).tap();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Settings');
    await expect(links.getByRole('link', { name: 'Mods' })).toBeHidden();
  });
});

test('treads run takes an example by name, with its own input or another', () => {
  expect(treads('run', 'fibonacci').stdout).toBe('55\n');
  expect(treads('run', 'gcd', '--input', '12 18').stdout).toBe('gcd(12, 18) = 6\n');
  expect(treads('run', 'hunter')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('no example of that name'),
  });
});
