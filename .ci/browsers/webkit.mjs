// Drives Safari's engine, as Linux packages it, through WebDriver.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { setTimeout as pause } from 'node:timers/promises';
import { findBrowser } from '../chromium.mjs';
import { WINDOW } from './drivers.mjs';

const ENTER = '\uE007';

/** @returns {Promise<number>} */
async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = /** @type {import('node:net').AddressInfo} */ (server.address());
  await once(server.close(), 'close');
  return port;
}

/**
 * @param {string} name
 * @param {(port: number) => import('node:child_process').ChildProcess} start It starts a WebDriver server.
 * @param {object} capabilities
 * @returns {Promise<import('./drivers.mjs').Driver>}
 */
export async function startWebDriver(name, start, capabilities) {
  const port = await freePort();
  const server = start(port);
  process.on('exit', () => server.kill());
  /** @type {(method: string, path: string, body?: object) => Promise<any>} */
  const send = async (method, path, body) => {
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, {
      method,
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    assert.ok(response.ok, `${name} refused ${path}: ${value?.error}: ${value?.message}`);
    return value;
  };
  while (!(await send('GET', 'status').catch(() => false))) {
    assert.equal(server.exitCode, null, `The driver of ${name} did not start.`);
    await pause(100);
  }

  const started = await send('POST', 'session', { capabilities: { alwaysMatch: capabilities } });
  const session = `session/${started.sessionId}`;
  await send('POST', `${session}/window/rect`, WINDOW);
  return {
    name,
    version: started.capabilities.browserVersion,
    open: (url) => send('POST', `${session}/url`, { url }),
    evaluate: (run, text = '') =>
      send('POST', `${session}/execute/sync`, { script: `return (${run})(...arguments);`, args: [text] }),
    type: (text) => {
      const actions = [...text.replaceAll('\n', ENTER)].flatMap((value) =>
        ['keyDown', 'keyUp'].map((type) => ({ type, value })),
      );
      return send('POST', `${session}/actions`, { actions: [{ type: 'key', id: 'keyboard', actions }] });
    },
    screenshot: async () => Buffer.from(await send('GET', `${session}/screenshot`), 'base64'),
    close: () => send('DELETE', session).finally(() => server.kill()),
  };
}

/**
 * It needs a display. The driver finds its own MiniBrowser.
 * @returns {Promise<import('./drivers.mjs').Driver>}
 */
export function startWebKit() {
  const driver = findBrowser('WEBKIT_DRIVER_PATH', ['WebKitWebDriver']);
  assert.ok(driver, 'WebKitWebDriver was not found. Install webkit2gtk-driver, or set WEBKIT_DRIVER_PATH.');
  return startWebDriver('webkit', (port) => spawn(driver, [`--port=${port}`], { stdio: 'ignore' }), {});
}
