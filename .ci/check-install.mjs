// Installs the committed game in empty folders, from `npm pack` and from a git URL, and tries the command there.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { pathToFileURL } from 'node:url';

/**
 * @param {string} cwd
 * @param {string[]} args
 * @returns {string}
 */
function npm(cwd, ...args) {
  return execFileSync(process.execPath, [String(process.env.npm_execpath), ...args], {
    cwd,
    encoding: 'utf8',
  });
}

/**
 * @param {string} installed The package's folder.
 * @returns {Promise<number>} How many files the site has.
 */
async function expectServed(installed) {
  const server = spawn(process.execPath, [
    join(installed, 'dist/treads.js'),
    'serve',
    '--port',
    '0',
    '--json',
  ]);
  try {
    const { address } = JSON.parse(String((await once(server.stdout, 'data'))[0]));
    const site = join(installed, 'dist/web');
    const files = readdirSync(site, { recursive: true, withFileTypes: true }).filter((entry) =>
      entry.isFile(),
    );
    const paths = files.map(({ parentPath, name }) =>
      relative(site, join(parentPath, name)).replaceAll('\\', '/'),
    );
    for (const path of paths) {
      const served = Buffer.from(await (await fetch(address + path)).arrayBuffer());
      assert.ok(served.equals(readFileSync(join(site, path))), `${path} is not served.`);
    }
    // The service worker lists every file that the game needs.
    const needed = [...readFileSync(join(site, 'sw.js'), 'utf8').matchAll(/"?url"?:"([^"]+)"/g)].map(
      ([, url]) => url,
    );
    assert.ok(needed.length > 20);
    assert.deepEqual(
      needed.filter((url) => !paths.includes(url)),
      [],
    );
    return paths.length;
  } finally {
    server.kill();
  }
}

/**
 * @param {string} folder
 * @param {string} from
 * @returns {Promise<void>}
 */
async function tryInstall(folder, from) {
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{}');
  npm(folder, 'install', '--no-audit', '--no-fund', from);
  const { winner } = JSON.parse(
    npm(folder, 'exec', '--no', '--', 'treads', 'battle', 'hunter', 'stalker', '--json'),
  );
  assert.equal(winner, 'blue');
  console.log(
    `${from}: plays a battle, and serves ${await expectServed(join(folder, 'node_modules/treads-and-tombs'))} files.`,
  );
}

const scratch = mkdtempSync(join(tmpdir(), 'treads-install-'));
try {
  const clone = join(scratch, 'clone');
  execFileSync('git', ['clone', '--quiet', '.', clone]);
  npm(clone, 'pack');
  await tryInstall(
    join(scratch, 'packed'),
    join(clone, String(readdirSync(clone).find((name) => name.endsWith('.tgz')))),
  );
  await tryInstall(join(scratch, 'from-git'), `git+${pathToFileURL(clone)}`);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
