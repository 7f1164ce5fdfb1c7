import { once } from 'node:events';
import { createServer } from 'node:http';
import sirv from 'sirv';
import { audit, expect, PHONE, test } from './fixtures.ts';

test('the home screen loads neither Excalibur nor CodeMirror, and offers to continue', async ({ page }) => {
  const scripts = [];
  page.on('response', (response) => response.url().endsWith('.js') && scripts.push(response.text()));
  const loaded = async () => {
    const code = (await Promise.all(scripts)).join();
    return { excalibur: code.includes('excaliburjs.com'), codemirror: code.includes('cm-scroller') };
  };
  await page.goto('', { waitUntil: 'networkidle' });
  expect(await loaded()).toEqual({ excalibur: false, codemirror: false });

  await page.getByRole('link', { name: 'Play Assembly Tanks' }).click();
  await page.getByRole('button', { name: 'Run' }).click();
  expect(await loaded()).toEqual({ excalibur: true, codemirror: true });
  await page.goBack();
  await page.getByRole('link', { name: 'Continue Assembly Tanks' }).click();
  await expect(page.getByRole('button', { name: 'Resume' })).toBeVisible();
  await expect(page.locator('canvas')).toBeVisible();
});

test('every route answers, and settings are remembered', async ({ page }) => {
  const headings = {
    academy: 'Academy',
    tournament: 'tournament',
    tombs: 'The Tombs',
    mods: 'Mods',
    nowhere: 'no such page',
    settings: 'Settings',
  };
  for (const [route, heading] of Object.entries(headings)) {
    await page.goto(`#/${route}`);
    await expect(page.getByRole('heading', { level: 1 })).toContainText(heading);
  }
  await page.getByLabel('Play sound effects').check();
  await page.reload();
  await expect(page.getByLabel('Play sound effects')).toBeChecked();
});

test('the built site plays from a sub-path, with sound, and asks for nothing outside it', async ({
  page,
}) => {
  const server = createServer(sirv('dist'));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const address = `http://127.0.0.1:${server.address().port}/web/`;
  const strays = [];
  page.on(
    'response',
    (response) => (response.ok() && response.url().startsWith(address)) || strays.push(response.url()),
  );
  try {
    await page.goto(address);
    await page.getByRole('button', { name: 'Turn sound on' }).click();
    await page.getByRole('link', { name: 'Play Assembly Tanks' }).click();
    await Promise.all([page.waitForResponse(/ZzFX/), page.getByRole('button', { name: 'Run' }).click()]);
    await page.getByRole('button', { name: 'Skip to result' }).click();
    await expect(page.getByRole('region', { name: 'Result' })).toContainText('Blue wins');
    expect(strays).toEqual([]);
  } finally {
    server.close();
  }
});

for (const [size, device] of Object.entries({ laptop: {}, phone: PHONE })) {
  test.describe(`on a ${size}`, () => {
    test.use({ ...device, contextOptions: { reducedMotion: 'reduce' } });

    test('no screen or dialog breaks WCAG 2.2 AA or scrolls sideways', async ({ page, tanks }) => {
      test.slow();
      await tanks.button('Skip to result').click();
      await expect(tanks.result).toBeVisible();
      await audit(page, 'a result');
      await tanks.type('Blue', 'MOVF\nFIRE:\n');
      await expect(tanks.button('Change to MOV_F')).toBeVisible();
      await audit(page, 'errors');
      for (const name of ["Save Blue's program", 'Open', 'Match options', 'List the keys']) {
        if (name === 'List the keys' && size === 'phone') await page.keyboard.press('?');
        else await tanks.button(name).first().click();
        await expect(page.getByRole('dialog')).toBeVisible();
        await audit(page, name);
        await page.keyboard.press('Escape');
      }
      for (const name of ['Console', 'Reference']) {
        await page.getByRole('tab', { name }).click();
        await audit(page, name);
      }
      for (const route of ['', 'settings', 'tombs']) {
        await page.goto(`#/${route}`);
        await audit(page, `#/${route}`);
      }
    });
  });
}
