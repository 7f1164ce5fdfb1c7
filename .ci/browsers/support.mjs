// Reads MDN's compatibility tables.
import { createRequire } from 'node:module';
import { OLDEST } from './oldest.mjs';

/** @typedef {import('@mdn/browser-compat-data').Identifier} Feature */
/** @typedef {{ file: string, line: number, feature: string, lacking: string[] }} Finding */

/** @type {import('@mdn/browser-compat-data').CompatData} */
export const tables = createRequire(import.meta.url)('@mdn/browser-compat-data');

/**
 * @param {string} path Such as `api.Element.checkVisibility`.
 * @returns {Feature | undefined}
 */
export function featureAt(path) {
  /** @type {any} */
  let found = tables;
  for (const key of path.split('.')) found = found && Object.hasOwn(found, key) ? found[key] : undefined;
  return found;
}

/**
 * @param {string} path
 * @returns {string[]} The names of the features directly under it.
 */
export function namesUnder(path) {
  return Object.keys(featureAt(path) ?? {}).filter((name) => name !== '__compat');
}

/**
 * @param {string | false | undefined} version
 * @param {string} oldest
 * @returns {boolean}
 */
function isReached(version, oldest) {
  if (!version || version === 'preview') return false;
  return version.replace('≤', '').localeCompare(oldest, 'en', { numeric: true }) <= 0;
}

/**
 * @param {string} path
 * @param {string[]} prefixes Those with which the feature is also written, such as `-webkit-`.
 * @returns {string[]} The oldest browsers that lack the feature. A feature that MDN does not list has none.
 */
export function browsersLacking(path, prefixes = []) {
  const support = featureAt(path)?.__compat?.support;
  if (!support) return [];
  return Object.entries(OLDEST)
    .filter(([browser, oldest]) =>
      [support[/** @type {keyof typeof OLDEST} */ (browser)] ?? []]
        .flat()
        .every(
          ({ version_added, version_removed, flags, prefix, alternative_name }) =>
            !isReached(version_added, oldest) ||
            isReached(version_removed, oldest) ||
            flags ||
            alternative_name ||
            (prefix && !prefixes.includes(prefix)),
        ),
    )
    .map(([browser, oldest]) => `${browser} ${oldest}`);
}

/** Where MDN lists what scripts can call. */
export const ROOTS = ['api', 'javascript.builtins', 'javascript.builtins.Intl'];

/** @returns {string[][]} Each `[global]` and `[global, member]` that one of the oldest browsers lacks. */
export function tooNewInterfaces() {
  return ROOTS.flatMap((root) =>
    namesUnder(root)
      .flatMap((owner) => [[owner], ...namesUnder(`${root}.${owner}`).map((member) => [owner, member])])
      .filter((names) => browsersLacking([root, ...names].join('.')).length > 0)
      .map((names) => names.map((name) => name.replace(/_static$/, ''))),
  );
}
