// What a program calls its words and its instructions.
import type { Listing, ProgramSymbol } from '../../vm/index.ts';

/** The label on the data that a word belongs to. Of two at one address, the later is the nearer. */
export function dataLabelAt({ symbols }: Listing, address: number): ProgramSymbol | undefined {
  return symbols.findLast(
    ({ kind, value, size = 0 }) => kind === 'data' && address >= value && address < value + size,
  );
}

/** Such as `count` or `list + 2`. */
export function wordName(listing: Listing, address: number): string | undefined {
  const label = dataLabelAt(listing, address);
  return label && (address === label.value ? label.name : `${label.name} + ${address - label.value}`);
}

/** A word as an operand would name it: `[list + 2]`, or `[100]`. */
export function wordText(listing: Listing, address: number): string {
  return `[${wordName(listing, address) ?? address}]`;
}

/** The function or the label at an instruction. A plain label is preferred to a local one. */
export function codeLabelAt({ symbols, compiled }: Listing, index: number): string | undefined {
  const labels = symbols.filter(({ kind, value }) => kind === 'code' && value === index);
  const named =
    compiled?.functions.find(({ from }) => from === index) ??
    labels.findLast(({ name }) => !name.includes('.')) ??
    labels.at(-1);
  return named?.name;
}
