// node esbuild.config.mjs           the site in dist/web/, and the treads command
// node esbuild.config.mjs --dev     serves the site, and rebuilds and reloads it on each change
// node esbuild.config.mjs --bench   the site, the command and the benchmarks
// node esbuild.config.mjs --maps    only the check of generated dungeons
// node esbuild.config.mjs --blind   only the search for tank programs that win without sensing

import { copyFile, cp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import * as esbuild from 'esbuild';
import { TARGET } from './.ci/browsers/oldest.mjs';
import { buildExampleMods } from './.ci/example-mods.mjs';
import { prepareForOffline } from './.ci/offline-site.mjs';

process.chdir(fileURLToPath(new URL('.', import.meta.url)));

/** @type {esbuild.BuildOptions} */
const shared = {
  absWorkingDir: process.cwd(),
  bundle: true,
  format: 'esm',
  // jsonc-parser's `main` is a UMD build, whose imports a bundler cannot follow.
  mainFields: ['module', 'main'],
  loader: { '.asm': 'text', '.c': 'text', '.html': 'copy', '.svg': 'file', '.woff2': 'file' },
  logLevel: 'warning',
};

/**
 * The licence of every package that has code or a font in the site, since most ask to travel with it.
 * @param {esbuild.Metafile} metafile
 * @returns {Promise<string>}
 */
async function licences(metafile) {
  const folders = Object.keys(metafile.inputs).flatMap(
    (path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? [],
  );
  const texts = [...new Set(folders)].sort().map(async (folder) => {
    const { name, license } = JSON.parse(await readFile(`${folder}/package.json`, 'utf8'));
    const file = (await readdir(folder)).find((entry) => /^licen[cs]e/i.test(entry));
    return `==== ${name} ====\n\n${file ? await readFile(`${folder}/${file}`, 'utf8') : license}\n`;
  });
  return (await Promise.all(texts)).join('\n');
}

/**
 * @param {string} outdir
 * @returns {esbuild.BuildOptions}
 */
function site(outdir) {
  return {
    ...shared,
    entryPoints: {
      index: 'index.html',
      app: 'src/app/main.tsx',
      'tournament-worker': 'src/app/tournament-worker.ts',
      'mods-worker': 'src/mods/view/inspection/worker.ts',
    },
    outdir,
    target: TARGET,
    // Papa Parse's `main` needs Node's streams.
    alias: { papaparse: 'papaparse/papaparse.min.js' },
    splitting: true,
    metafile: true,
    assetNames: 'assets/[name]-[hash]',
    plugins: [
      {
        name: 'files-with-fixed-names',
        setup: (build) =>
          build.onEnd(async ({ metafile }) => {
            if (!metafile) return;
            await buildExampleMods(`${outdir}/mods`);
            await copyFile('assets/icon.svg', `${outdir}/icon.svg`);
            await cp('assets/install', outdir, { recursive: true });
            await writeFile(`${outdir}/licences.txt`, await licences(metafile));
          }),
      },
    ],
  };
}

/** @type {esbuild.BuildOptions} */
const node = {
  ...shared,
  outdir: 'dist',
  platform: 'node',
  target: 'node20',
  // Inlines constants across modules, which the rules' inner loops gain from.
  minifySyntax: true,
  // fflate's build for Node declares its own `require`, which clashes with the banner's.
  alias: { fflate: 'fflate/browser' },
  // commander is CommonJS, and requires Node's own modules.
  banner: {
    js: "import { createRequire } from 'node:module'; const require = createRequire(import.meta.url);",
  },
};

if (process.argv.includes('--dev')) {
  // A banner goes into every chunk, the workers' too, and one listener in the page is enough.
  const reload =
    "if (globalThis.document) (globalThis.rebuilds ??= new EventSource('/esbuild')).addEventListener('change', () => location.reload());";
  const context = await esbuild.context({
    ...site('dist/dev'),
    sourcemap: true,
    logLevel: 'info',
    banner: { js: reload },
  });
  await context.watch();
  await context.serve({ host: '127.0.0.1', servedir: 'dist/dev' });
} else if (process.argv.includes('--maps')) {
  await esbuild.build({ ...node, entryPoints: { maps: 'src/bench/maps.ts' } });
} else if (process.argv.includes('--blind')) {
  await esbuild.build({ ...node, entryPoints: { blind: 'src/bench/blind/main.ts' } });
} else {
  await rm('dist/web', { recursive: true, force: true });
  for (const file of await readdir('dist').catch(() => []))
    if (file.startsWith('treads-')) await rm(`dist/${file}`);
  await esbuild.build({ ...site('dist/web'), minify: true });
  await prepareForOffline('dist/web');
  await esbuild.build({
    ...node,
    entryPoints: { treads: 'src/cli/main.ts', 'treads-worker': 'src/cli/tanks/tournament-worker.ts' },
    // So that a command reads only the code that it needs. Chunks find the site and the worker beside them.
    splitting: true,
    chunkNames: 'treads-part-[hash]',
  });
  if (process.argv.includes('--bench')) {
    await esbuild.build({
      ...node,
      entryPoints: {
        bench: 'src/bench/main.ts',
        'model-tournament': 'src/bench/model-tournament.ts',
        'model-run': 'src/bench/model-run.ts',
      },
      external: ['playwright', 'esbuild'],
    });
  }
}
