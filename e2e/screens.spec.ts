import { once } from 'node:events';
import { createServer } from 'node:http';
import sirv from 'sirv';
import { atBothSizes, audit, expect, test } from './fixtures.ts';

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

test('the credits name every bundled font, and lead to its licence', async ({ page, request }) => {
  await page.goto('');
  await page.getByRole('link', { name: 'Credits' }).click();
  const credits = page.getByRole('region', { name: 'Credits' });
  await expect(credits).toBeInViewport();
  await expect(credits).toContainText(/game-icons\.net.*CC BY 3\.0/);
  const address = await credits.getByRole('link', { name: 'licences' }).getAttribute('href');
  const licences = await (await request.get(address)).text();
  const fonts = await page.evaluate(() =>
    [...document.fonts].map(({ family }) => family.replaceAll('"', '')),
  );
  expect(fonts.length).toBeGreaterThan(0);
  for (const font of fonts) {
    await expect(credits).toContainText(font);
    expect(licences).toContain(`The ${font} Project Authors`);
  }
});

atBothSizes(() => {
  test('the home screen, Settings and the missing screens pass the audit', async ({ page }) => {
    for (const [route, heading] of [
      ['', 'Treads'],
      ['settings', 'Settings'],
      ['nowhere', 'no such page'],
      ['mods', 'could not be loaded'],
    ]) {
      if (route === 'mods') await page.context().setOffline(true);
      await page.goto(`#/${route}`);
      await expect(page.getByRole('heading', { level: 1 })).toContainText(heading);
      await audit(page, `#/${route}`);
    }
  });
});
