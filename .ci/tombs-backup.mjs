import { execFileSync } from 'node:child_process';
import { buildSync } from 'esbuild';

/** @type {Map<string, string>} */
const bundles = new Map();
/** @type {Map<string, Buffer>} */
const backups = new Map();

/**
 * @param {string} scenes
 * @returns {string}
 */
function bundleOf(scenes) {
  const bundle =
    bundles.get(scenes) ??
    buildSync({
      ...{ entryPoints: [scenes], bundle: true, write: false },
      ...{
        platform: 'node',
        format: 'esm',
        mainFields: ['module', 'main'],
        loader: { '.asm': 'text', '.c': 'text' },
      },
    }).outputFiles[0].text;
  bundles.set(scenes, bundle);
  return bundle;
}

/**
 * One of the games in a file of scenes, as a file for the title screen to import. A process builds each only once.
 * @param {string} name
 * @param {string} [scenes]
 * @returns {Buffer}
 */
export function backupOf(name, scenes = 'e2e/tombs-scenes.ts') {
  const key = `${scenes} ${name}`;
  const backup =
    backups.get(key) ??
    execFileSync(process.execPath, ['--input-type=module', '-', name], {
      input: bundleOf(scenes),
      maxBuffer: 2 ** 26,
    });
  backups.set(key, backup);
  return Buffer.from(backup);
}
