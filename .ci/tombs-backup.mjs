import { execFileSync } from 'node:child_process';
import { buildSync } from 'esbuild';

/**
 * One of the games in e2e/tombs-scenes.ts, as a file for the title screen to import.
 * @param {string} name
 * @returns {Buffer}
 */
export function backupOf(name) {
  const [{ text }] = buildSync({
    ...{ entryPoints: ['e2e/tombs-scenes.ts'], bundle: true, write: false },
    ...{ platform: 'node', format: 'esm', mainFields: ['module', 'main'] },
  }).outputFiles;
  return execFileSync(process.execPath, ['--input-type=module', '-', name], { input: text });
}
