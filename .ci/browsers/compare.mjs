// Plays both games in Chromium and in another browser, and fails unless they come out the same.
// node .ci/browsers/compare.mjs firefox|webkit
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { startChromium, startFirefox } from './drivers.mjs';
import { playBoth } from './journey.mjs';
import { startWebKit } from './webkit.mjs';

const startOther = { firefox: startFirefox, webkit: startWebKit }[process.argv[2]];
assert.ok(startOther, 'Name a browser: firefox or webkit.');

const server = spawn(process.execPath, ['dist/treads.js', 'serve', '--port', '0', '--json']);
try {
  const { address } = JSON.parse(String((await once(server.stdout, 'data'))[0]));
  const inOther = await playBoth(await startOther(), address);
  assert.deepEqual(inOther, await playBoth(await startChromium(), address));
  console.log('The match, the maps and the saved game are the same in both.');
} finally {
  server.kill();
}
