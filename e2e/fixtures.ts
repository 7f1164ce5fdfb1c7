import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { test as base, expect, type Page } from '@playwright/test';

const COMMAND = resolve('dist/treads.js');

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

export function treads(...args) {
  // Playwright forces colour on its children, and Node warns on standard error if NO_COLOR is set too.
  const env = { ...process.env, FORCE_COLOR: undefined };
  return spawnSync(process.execPath, [COMMAND, ...args], { encoding: 'utf8', timeout: 30_000, env });
}

/** Goes to a screen by the top bar. On a phone, some links are under More. */
export async function goTo(page, name) {
  const links = page.getByRole('navigation', { name: 'Screens' });
  const link = links.getByRole('link', { name, exact: true });
  await links.waitFor();
  if (!(await link.isVisible())) await links.getByText('More').click();
  await link.click();
}

/** The tanks screen, as a student sees it. */
export class Tanks {
  constructor(readonly page: Page) {}

  button(name) {
    return this.page.getByRole('button', { name, exact: true });
  }

  draft(side) {
    return this.page.locator(`#${side.toLowerCase()}`);
  }

  editor(side) {
    return this.page.getByRole('textbox', { name: `${side}'s program` });
  }

  get account() {
    return this.page.locator('.field-account');
  }

  get result() {
    return this.page.getByRole('region', { name: 'Result' });
  }

  async textOf(side) {
    return (await this.editor(side).locator('.cm-line').allTextContents()).join('\n');
  }

  async turn() {
    return Number(await this.page.locator('.turn-count strong').textContent());
  }

  async registers(side) {
    const [names, values] = await Promise.all(
      ['dt', 'dd'].map((tag) => this.draft(side).locator(`.registers ${tag}`).allTextContents()),
    );
    return Object.fromEntries(names.map((name, i) => [name, Number.parseInt(values[i], 10)]));
  }

  /** Replaces a program, key by key. */
  async type(side, text) {
    await this.editor(side).click();
    await this.page.keyboard.press('ControlOrMeta+a');
    await this.page.keyboard.press('Delete');
    await this.page.keyboard.type(text);
  }

  async browse(side) {
    await this.draft(side).getByRole('button', { name: 'Open', exact: true }).click();
  }

  async open(side, name) {
    await this.browse(side);
    await this.page.locator('.library-entry').getByText(name, { exact: true }).click();
    await expect(this.page.getByRole('dialog')).toBeHidden();
  }

  async chooseFile(buttonName, name, buffer) {
    const choosing = this.page.waitForEvent('filechooser');
    await this.button(buttonName).click();
    await (await choosing).setFiles({ name, buffer, mimeType: 'application/octet-stream' });
  }
}

export const test = base.extend({
  /** The real `treads serve`, on any free port. */
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const server = spawn(process.execPath, [COMMAND, 'serve', '--port', '0']);
      const [printed] = await once(server.stdout, 'data');
      await use(/http:\S+/.exec(printed)[0]);
      server.kill();
    },
    { scope: 'worker' },
  ],
  baseURL: ({ site }, use) => use(site),
  page: async ({ page }, use) => {
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.stack));
    await use(page);
    expect(errors).toEqual([]);
  },
  tanks: async ({ page }, use) => {
    const tanks = new Tanks(page);
    await page.goto('#/tanks');
    await expect(tanks.button('Run')).toBeVisible();
    await use(tanks);
  },
  /** Writes a file for this test alone, and returns its path. */
  // biome-ignore lint/correctness/noEmptyPattern: as above
  file: ({}, use, info) =>
    use((name, contents) => {
      writeFileSync(info.outputPath(name), contents);
      return info.outputPath(name);
    }),
});

/** Declares the same tests for a laptop and for a phone. Motion is reduced, so that nothing is audited in mid-fade. */
export function atBothSizes(declare) {
  for (const [size, device] of Object.entries({ laptop: {}, phone: PHONE }))
    test.describe(`on a ${size}`, () => {
      test.use({ ...device, contextOptions: { reducedMotion: 'reduce' } });
      declare();
    });
}

export { audit } from './audit.ts';
export { expect };
