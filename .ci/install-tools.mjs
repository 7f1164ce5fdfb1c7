// `npm pack` builds the package, and unlike `npm install` it does not first install what the build needs.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';

if (!existsSync('node_modules/esbuild')) {
  const npm = String(process.env.npm_execpath);
  // npm hands its own options down to scripts, and a dry run would install nothing.
  const env = { ...process.env, npm_config_dry_run: 'false', npm_config_global: 'false' };
  // Standard output is kept for the tarball's name.
  const { status } = spawnSync(process.execPath, [npm, 'run', 'setup'], { env, stdio: ['ignore', 2, 2] });
  process.exitCode = status ?? 1;
}
