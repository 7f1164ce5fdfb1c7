export const COURSE_LINK = '#/academy';
export const LADDER_ID = 'ladder';

/** A place in the academy. With no `page`, it is the course map. */
export interface Address {
  /** A lesson's id, or `ladder`. */
  readonly page?: string;
  readonly rung?: string;
}

export function linkTo(...parts: readonly string[]): string {
  return [COURSE_LINK, ...parts.map(encodeURIComponent)].join('/');
}

/** Reads `#/academy/first-steps`, `#/academy?lesson=first-steps` or `#/academy/ladder/sentry`. */
export function addressOf(hash: string): Address {
  const [path, query] = hash.replace(/^#\/*/, '').split('?');
  const [, page, rung] = path.split('/').filter(Boolean).map(decoded);
  return { page: page ?? (new URLSearchParams(query).get('lesson') || undefined), rung };
}

/** Links are typed by hand and copied from whiteboards, so letter case does not matter. */
export function named<T extends { readonly name: string }>(things: readonly T[], id = ''): T | undefined {
  return things.find(({ name }) => name.toLowerCase() === id.toLowerCase());
}

function decoded(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}
