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

if (!(await starts())) {
  run([process.execPath, 'node_modules/playwright/cli.js', 'install', '--no-shell', 'chromium']);
  // Where the download is out of reach, or lacks its libraries, Debian's package brings all that it needs.
  if (!(await starts()) && process.platform === 'linux') {
    const apt = process.getuid?.() === 0 ? ['apt-get'] : ['sudo', '-n', 'apt-get'];
    run([...apt, 'update', '-qq']);
    run([...apt, 'install', '-y', '-qq', '--no-install-recommends', 'chromium']);
  }
  if (!(await starts())) {
    console.error('No Chromium could be started. Install Chromium or Chrome, and set CHROMIUM_PATH to it.');
    process.exitCode = 1;
  }
}
