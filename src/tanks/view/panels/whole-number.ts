/** Reads digits as people type them: full-width, or grouped in threes. */
export function wholeNumber(text: string): number {
  const plain = text.normalize('NFKC').trim();
  return /^(\d+|\d{1,3}([, ]\d{3})+)$/.test(plain) ? Number(plain.replace(/\D/g, '')) : Number.NaN;
}
