import type { Page } from '@playwright/test';
import { backupOf } from '../.ci/tombs-backup.mjs';
import { test as base, expect } from './fixtures.ts';

/** The Tombs, as a player sees it. */
export class Tombs {
  constructor(readonly page: Page) {}

  button(name) {
    return this.page.getByRole('button', { name, exact: true });
  }

  get cards() {
    return this.page.getByRole('region', { name: 'The party' }).getByRole('button');
  }

  get commands() {
    return this.page.getByRole('region', { name: 'Orders' });
  }

  get log() {
    return this.page.getByRole('log');
  }

  get banner() {
    return this.page.locator('.view-banner');
  }

  mode() {
    return this.page.locator('.dungeon-screen').getAttribute('data-mode');
  }

  choose(label) {
    return this.commands.getByRole('button', { name: new RegExp(`^${label}`) }).click();
  }

  async newGame({ hardcore = false } = {}) {
    await this.button('New game').click();
    await this.page.getByLabel('Seed').fill('journey');
    if (hardcore) await this.page.getByLabel('Hardcore').check();
    await this.button('Begin').click();
    await this.button('Recruit a party').click();
  }

  async enter() {
    await this.page.getByRole('button', { name: /^Enter / }).click();
    await expect(this.log).toContainText('level 1');
  }

  async importScene(name) {
    await this.importBackup(backupOf(name));
    await expect(this.commands).toBeVisible();
  }

  async importBackup(buffer) {
    const choosing = this.page.waitForEvent('filechooser');
    await this.button('Import a backup').click();
    await (await choosing).setFiles({ name: 'backup.json', mimeType: 'application/json', buffer });
  }

  /** Waits for the blows to be shown, or for a walk to end. */
  async settle() {
    await expect(this.page.locator('.dungeon-screen[data-busy]')).toHaveCount(0, { timeout: 20_000 });
  }

  async fightRound() {
    await this.choose('(Fight|Brace)');
    await this.settle();
  }

  /** Fights any battle to its end, and takes the last choice of any event, which is to leave. */
  async carryOn() {
    await this.settle();
    for (let mode = await this.mode(); mode !== 'exploring'; mode = await this.mode()) {
      if (mode === 'battle') await this.fightRound();
      else await this.leave((button) => button.click());
    }
  }

  /** Takes the last choice of an event, and agrees if that would lose a chest. */
  async leave(press) {
    await press(this.commands.getByRole('button').last());
    const agree = this.page.getByRole('dialog').getByRole('button', { name: 'Leave it' });
    if (await agree.isVisible()) await press(agree);
  }
}

export const test = base.extend({
  tombs: async ({ page }, use) => {
    await page.goto('#/tombs');
    await use(new Tombs(page));
  },
});

export { expect };
