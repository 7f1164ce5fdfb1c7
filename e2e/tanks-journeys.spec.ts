import { expect, PHONE, test } from './fixtures.ts';

/** With a slip on its first line. Mended, it fires on line 5 and hits Red through the seam. */
const PROGRAM = 'MOVF \nROT_R \nMOV_F \nROT_L \nagain: FIRE \nJMP again ';
const LESSON = 'MOV_F \nMOV_F \nMOV_F ';

const button = (page, name) => page.getByRole('button', { name, exact: true });
const link = (page, name) => page.getByRole('link', { name, exact: true });

/** The same journey for any `hand`, which can `press` a control, `enter` an editor and `rewrite` what is there. */
async function journey(page, { press, enter, rewrite }) {
  const status = page.locator('.debug-status');
  await page.goto('');
  await press(link(page, 'Play Assembly Tanks'));

  await test.step('write', async () => {
    await enter(page.getByRole('textbox', { name: "Blue's program" }));
    await rewrite(PROGRAM);
    await press(button(page, 'Change to MOV_F'));
    await expect(page.locator('#blue .cm-line').first()).toHaveText('MOV_F');
  });

  await test.step('run', async () => {
    await press(button(page, 'Run'));
    await expect(page.locator('.turn-count strong')).not.toHaveText('0');
    await press(button(page, 'Skip to result'));
    await expect(page.getByRole('region', { name: 'Result' })).toBeVisible();
  });

  await test.step('debug', async () => {
    await press(page.getByRole('tab', { name: 'Console' }));
    await press(button(page, 'line 5').first());
    await expect(status).toContainText("Blue's FIRE on line 5");
    await press(button(page, 'Back one instruction'));
    await expect(page.locator('#blue .awaited-line')).toHaveText('again: FIRE');
    await press(button(page, 'Breakpoint').first());
    await expect(page.getByRole('list', { name: "Blue's breakpoints" })).toBeVisible();
    await press(button(page, 'Back to a breakpoint'));
    await expect(page.locator('.turn-count strong')).toHaveText('0');
  });

  await test.step('save', async () => {
    await press(button(page, "Save Blue's program"));
    await expect(page.getByRole('textbox', { name: 'Name' })).toBeFocused();
    await page.keyboard.type('sniper');
    await press(button(page, 'Save'));
    await expect(page.getByText('Saved "sniper" in your library.')).toBeVisible();
  });

  await test.step('solve a lesson', async () => {
    await press(link(page, 'Academy'));
    await press(link(page, 'Start'));
    await enter(page.getByRole('textbox', { name: 'Your program' }));
    await rewrite(LESSON);
    await press(button(page, 'Check'));
    await expect(page.locator('.verdict')).toContainText('All three stars!');
    await press(link(page, 'Next lesson'));
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Turning');
  });
}

test('a student writes, runs, debugs, saves and solves a lesson by keyboard alone', async ({ page }) => {
  test.slow();
  /** Tabs towards a control, and fails if the focus cannot get there. */
  async function enter(control) {
    await expect(control).toBeVisible();
    const target = await control.elementHandle();
    for (let presses = 0; presses < 100; presses++) {
      const place = await target.evaluate((wanted) => document.activeElement.compareDocumentPosition(wanted));
      if (place === 0) break;
      const isBehind = place & 2;
      await page.keyboard.press(isBehind ? 'Shift+Tab' : 'Tab');
    }
    await expect(control).toBeFocused();
    await expect(control).toBeInViewport();
  }
  await journey(page, {
    enter,
    async press(control) {
      await enter(control);
      await page.keyboard.press('Enter');
    },
    async rewrite(text) {
      await page.keyboard.press('ControlOrMeta+a');
      await page.keyboard.type(text);
    },
  });
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a student does the same by touch alone', async ({ page }) => {
    test.slow();
    await journey(page, {
      press: (control) => control.tap(),
      enter: (editor) => editor.tap({ position: { x: 100, y: 20 } }),
      // The phone's own "Select all", and then its keyboard.
      async rewrite(text) {
        await page.locator('.cm-focused .cm-content').selectText();
        await page.keyboard.insertText(text);
      },
    });
  });
});
