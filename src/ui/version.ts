/** A checksum of the built site. `npm run dev` has none. */
export const VERSION: string | undefined = globalThis.document?.documentElement.dataset.version;

/** The address of this version's own copy of a file that script asks for by name, such as a worker. */
export function stamped(path: string): URL {
  return new URL(VERSION ? path.replace(/^[^./]+/, `$&-${VERSION}`) : path, document.baseURI);
}
