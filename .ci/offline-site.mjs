// The steps after esbuild that make the site installable, and playable with no server. See docs/offline.md.

import { createHash } from 'node:crypto';
import { cp, readFile, rename, writeFile } from 'node:fs/promises';
import * as esbuild from 'esbuild';
import { getManifest } from 'workbox-build';
import { TARGET } from './browsers/oldest.mjs';

/** Entry points, which esbuild cannot name by their contents because other files must know their names. */
const STAMPED = ['app.js', 'app.css', 'tournament-worker.js', 'mods-worker.js'];
const HASHED_NAME = /-([A-Z2-7]{8}|[0-9a-f]{10})[./]/;

/**
 * Stamps a built site with its version, and writes its service worker.
 * @param {string} site
 * @returns {Promise<void>}
 */
export async function prepareForOffline(site) {
  const version = hash(JSON.stringify(await filesToKeep(site)), 'hex').slice(0, 10);
  await stamp(site, version);
  await esbuild.build({
    entryPoints: ['src/app/offline/service-worker.ts'],
    outfile: `${site}/sw.js`,
    bundle: true,
    minify: true,
    target: TARGET,
    define: {
      'process.env.NODE_ENV': '"production"',
      VERSION: JSON.stringify(version),
      FILES: JSON.stringify(await filesToKeep(site)),
    },
  });
}

/**
 * Puts the version in each name that the page asks for, as `stamped` in src/ui/version.ts expects.
 * No two versions then share a name, so no cache can hand a page another version's file.
 * @param {string} site
 * @param {string} version
 * @returns {Promise<void>}
 */
async function stamp(site, version) {
  let page = await readFile(`${site}/index.html`, 'utf8');
  for (const name of STAMPED) {
    const stamped = name.replace('.', `-${version}.`);
    await rename(`${site}/${name}`, `${site}/${stamped}`);
    page = page.replace(`"${name}"`, `"${stamped}"`);
  }
  // People link to the examples, so those keep their plain names too.
  await cp(`${site}/mods`, `${site}/mods-${version}`, { recursive: true });
  await writeFile(`${site}/index.html`, page.replace('<html ', `<html data-version="${version}" `));
}

/**
 * Workbox's list of the site's files. Each has its checksum, so that a half-uploaded site is never stored.
 * @param {string} site
 * @returns {Promise<import('workbox-build').ManifestEntry[]>}
 */
async function filesToKeep(site) {
  const { manifestEntries = [], warnings } = await getManifest({
    globDirectory: site,
    globPatterns: ['**/*'],
    globIgnores: ['screenshots/*'],
    dontCacheBustURLsMatching: HASHED_NAME,
  });
  // A file that is too large is left out with only a warning.
  if (warnings.length > 0) throw new Error(warnings.join('\n'));
  return Promise.all(
    manifestEntries
      .sort((a, b) => (a.url < b.url ? -1 : 1))
      .map(async (entry) => ({
        ...entry,
        integrity: `sha256-${hash(await readFile(`${site}/${entry.url}`), 'base64')}`,
      })),
  );
}

/**
 * @param {string | Buffer} contents
 * @param {'hex' | 'base64'} encoding
 * @returns {string}
 */
function hash(contents, encoding) {
  return createHash('sha256').update(contents).digest(encoding);
}
