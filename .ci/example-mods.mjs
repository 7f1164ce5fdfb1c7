// Turns the example mods into JavaScript for people to read and edit. esbuild would drop their comments.
import { execFileSync } from 'node:child_process';
import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';

const require = createRequire(import.meta.url);
const SOURCES = 'src/mods/examples';
/** Stands in for an empty line, since TypeScript keeps comments and not those. */
const GAP = '//gap';

/** @param {string} outdir */
export async function buildExampleMods(outdir) {
  /** @type {typeof import('typescript')} */
  const ts = require('typescript');
  const compilerOptions = { target: ts.ScriptTarget.ESNext, module: ts.ModuleKind.ESNext };
  await mkdir(outdir, { recursive: true });
  for (const file of (await readdir(SOURCES)).filter((name) => !name.endsWith('.test.ts'))) {
    const source = (await readFile(`${SOURCES}/${file}`, 'utf8'))
      .replace(/^import type .*\n|^type .*\n\n/gm, '')
      .replaceAll('\n\n', `\n${GAP}\n`);
    const { outputText } = ts.transpileModule(source, { compilerOptions });
    await writeFile(`${outdir}/${file.replace(/\.ts$/, '.js')}`, outputText.replaceAll(GAP, ''));
  }
  const biome = require.resolve('@biomejs/biome/bin/biome');
  execFileSync(process.execPath, [biome, 'format', '--write', '--vcs-enabled=false', outdir], {
    stdio: 'pipe',
  });
}
