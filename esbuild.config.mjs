// node esbuild.config.mjs           the site in dist/web/, and the treads command
// node esbuild.config.mjs --dev     serves the site, and rebuilds and reloads it on each change
// node esbuild.config.mjs --bench   the site, the command and the benchmarks
import { rm } from 'node:fs/promises';
import * as esbuild from 'esbuild';

/** @type {esbuild.BuildOptions} */
const shared = {
  absWorkingDir: import.meta.dirname,
  bundle: true,
  format: 'esm',
  // jsonc-parser's `main` is a UMD build, whose imports a bundler cannot follow.
  mainFields: ['module', 'main'],
  loader: { '.asm': 'text', '.html': 'copy', '.svg': 'file', '.woff2': 'file' },
  logLevel: 'warning',
};

/** @type {esbuild.BuildOptions} */
const site = {
  ...shared,
  entryPoints: { index: 'index.html', app: 'src/app/main.tsx' },
  outdir: 'dist/web',
  target: 'es2023',
  splitting: true,
  minify: true,
  assetNames: 'assets/[name]-[hash]',
  chunkNames: '[name]-[hash]',
};

/** @type {esbuild.BuildOptions} */
const node = {
  ...shared,
  outdir: 'dist',
  platform: 'node',
  target: 'node20',
  // Inlines constants across modules, which the rules' inner loops gain from.
  minifySyntax: true,
  // commander is CommonJS, and requires Node's own modules.
  banner: {
    js: "import { createRequire } from 'node:module'; const require = createRequire(import.meta.url);",
  },
};

if (process.argv.includes('--dev')) {
  const context = await esbuild.context({
    ...site,
    write: false,
    minify: false,
    sourcemap: true,
    logLevel: 'info',
    banner: {
      js: "globalThis.reloader ??= Object.assign(new EventSource('/esbuild'), {}).addEventListener('change', () => location.reload()) ?? true;",
    },
  });
  await context.watch();
  await context.serve({ host: '127.0.0.1' });
} else {
  await rm(new URL('dist/web', import.meta.url), { recursive: true, force: true });
  await esbuild.build({ ...node, entryPoints: { treads: 'src/cli/main.ts' } });
  await esbuild.build(site);
  if (process.argv.includes('--bench')) {
    await esbuild.build({ ...node, entryPoints: { bench: 'src/bench/main.ts' }, external: ['playwright'] });
  }
}
