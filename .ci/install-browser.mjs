// Makes sure that there is a Chromium which starts, or fails: the browser tests are never skipped.
import { spawnSync } from 'node:child_process';
import { chromium } from 'playwright';
import { findChromium, launchOptions } from './chromium.mjs';

/**
 * @param {string[]} command
 * @returns {boolean}
 */
function run([program, ...args]) {
  console.error(`> ${program} ${args.join(' ')}`);
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  return spawnSync(program, args, { stdio: 'inherit', env, timeout: 300_000 }).status === 0;
}

/** @returns {Promise<boolean>} */
async function starts() {
  if (!findChromium()) return false;
  try {
    await (await chromium.launch(launchOptions())).close();
    return true;
  } catch (error) {
    console.error(String(error));
    return false;
  }
}

const isRoot = process.getuid?.() === 0;

/** @returns {void} */
function download() {
  run([process.execPath, 'node_modules/playwright/cli.js', 'install', '--no-shell', 'chromium']);
}

/** @returns {void} */
function installFromDebian() {
  if (process.platform !== 'linux') return;
  const apt = isRoot ? ['apt-get'] : ['sudo', '-n', 'apt-get'];
  run([...apt, 'update', '-qq']);
  run([...apt, 'install', '-y', '-qq', '--no-install-recommends', 'chromium', 'chromium-headless-shell']);
}

// Root usually means a bare container, where Playwright's download would lack its libraries.
let ready = await starts();
for (const install of isRoot ? [installFromDebian, download] : [download, installFromDebian]) {
  if (ready) break;
  install();
  ready = await starts();
}
if (!ready) {
  console.error('No Chromium could be started. Install Chromium or Chrome, and set CHROMIUM_PATH to it.');
  process.exitCode = 1;
}
