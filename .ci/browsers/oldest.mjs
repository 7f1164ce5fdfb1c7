/** The oldest browsers that we support, by MDN's names. The build and `npm run lint` both read this. */
export const OLDEST = { chrome: '111', firefox: '115', safari: '16.4', safari_ios: '16.4' };

/** The same, as esbuild's `target`. */
export const TARGET = Object.entries(OLDEST).map(([name, version]) => name.replace('safari_', '') + version);
