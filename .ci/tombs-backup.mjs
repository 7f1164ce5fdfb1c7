import { execFileSync } from 'node:child_process';
import { buildSync } from 'esbuild';

/**
 * One of the games in a file of scenes, as a file for the title screen to import.
 * @param {string} name
 * @param {string} [scenes]
 * @returns {Buffer}
 */
export function backupOf(name, scenes = 'e2e/tombs-scenes.ts') {
  const [{ text }] = buildSync({
    ...{ entryPoints: [scenes], bundle: true, write: false },
    ...{ platform: 'node', format: 'esm', mainFields: ['module', 'main'], loader: { '.asm': 'text' } },
  }).outputFiles;
  return execFileSync(process.execPath, ['--input-type=module', '-', name], {
    input: text,
    maxBuffer: 2 ** 26,
  });
}
