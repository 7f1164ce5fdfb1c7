const FORMAT = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

/** When something was saved, in the player's own way of writing dates. */
export function dateText(time: number): string {
  return FORMAT.format(time);
}
