// An instruction's four words, and what each part of them means.
import {
  type Bytecode,
  type InstructionSet,
  type Listing,
  MODE_BITS,
  mnemonicAt,
  type OperandKind,
  WORDS,
} from '../../vm/index.ts';
import { codeLabelAt, wordName } from './names.ts';
import { binary, hex } from './word-formats.ts';

export interface EncodingField {
  readonly name: string;
  readonly value: number;
  /** Missing for a single bit. */
  readonly hex?: string;
  readonly bits: string;
  readonly meaning: string;
  /** It is a part of the mode word. */
  readonly isPart?: true;
}

const columnWidths = new WeakMap<Bytecode, number[]>();

/** An instruction's opcode, mode and two operands in decimal, each as wide as the program's widest. */
export function wordsAt(bytecode: Bytecode, address: number): string[] {
  const { words } = bytecode;
  let widths = columnWidths.get(bytecode);
  if (!widths) {
    widths = Array<number>(WORDS).fill(0);
    for (const [at, word] of words.entries())
      widths[at % WORDS] = Math.max(widths[at % WORDS], `${word}`.length);
    columnWidths.set(bytecode, widths);
  }
  return words.slice(address * WORDS, (address + 1) * WORDS).map((word, i) => `${word}`.padStart(widths[i]));
}

/** The four words in order, with the parts of the mode that this instruction can use after it. */
export function encodingOf(listing: Listing, address: number, set: InstructionSet): EncodingField[] {
  const { words, mnemonics } = listing.bytecode;
  const [opcode, mode, ...operands] = words.slice(address * WORDS, (address + 1) * WORDS);
  const name = mnemonics[opcode];
  const kinds: readonly OperandKind[] = set.find(name)?.operands ?? [];
  const written = mnemonicAt(listing.bytecode, address);
  const reads = [MODE_BITS.READS_A, MODE_BITS.READS_B].map((bit) => (mode & bit) !== 0);

  function meaningOf(word: number, place: number): string {
    const kind = kinds.at(place);
    if (!kind) return `Unused: ${name} has ${place === 0 ? 'no operands' : 'no second operand'}.`;
    if (reads[place]) return `Register ${word}, which is ${set.registers[word].name}. Its value is used.`;
    if (kind === 'writable') return `Register ${word}, which is ${set.registers[word].name}. It is changed.`;
    if (kind === 'event') return `Event ${word}, which is ${set.events[word].name}.`;
    if (kind === 'label') return withName(`Instruction ${word}`, codeLabelAt(listing, word));
    if (kind !== 'address') return `The number ${word}${word < 0 ? ", in two's complement" : ''}.`;
    const offset = mode & MODE_BITS.UNSIGNED_OFFSET ? word & 0xffff : word;
    return mode & MODE_BITS.ADDS_REGISTER
      ? `The offset ${offset}, to which ${set.registers[mode >> 8].name} is added.`
      : withName(`Address ${offset}`, wordName(listing, offset));
  }

  return [
    whole('Opcode', opcode, `Number ${opcode} is ${name}${written === name ? '' : `, written ${written}`}.`),
    whole('Mode', mode, kinds.length > 0 ? 'How to read the operands.' : 'Unused.'),
    ...kinds
      .flatMap((kind, place) => modeParts(kind, place, mode, set))
      .sort((a, b) => a.name.localeCompare(b.name, 'en')),
    ...operands.map((word, place) => whole(`Operand ${place + 1}`, word, meaningOf(word, place))),
  ];
}

/** For a tooltip. */
export function explainWords(listing: Listing, address: number, set: InstructionSet): string {
  const fields = encodingOf(listing, address, set).map(
    ({ name, value, meaning, isPart }) => `${isPart ? '  ' : ''}${name} = ${value}: ${meaning}`,
  );
  return [`Instruction ${address}`, ...fields].join('\n');
}

function withName(text: string, name?: string): string {
  return name ? `${text}, which is ${name}.` : `${text}.`;
}

function whole(name: string, word: number, meaning: string): EncodingField {
  return { name, value: word, hex: hex(word), bits: binary(word), meaning };
}

function modeParts(kind: OperandKind, place: number, mode: number, set: InstructionSet): EncodingField[] {
  const bit = (mask: number, ifSet: string, ifClear: string): EncodingField => ({
    name: `Bit ${Math.log2(mask)}`,
    value: mode & mask ? 1 : 0,
    bits: mode & mask ? '1' : '0',
    meaning: mode & mask ? ifSet : ifClear,
    isPart: true,
  });
  if (kind !== 'address') {
    const mask = place === 0 ? MODE_BITS.READS_A : MODE_BITS.READS_B;
    const operand = `Operand ${place + 1}`;
    return [bit(mask, `${operand} is a register to read.`, `${operand} is taken as it is.`)];
  }
  const parts = [
    bit(MODE_BITS.ADDS_REGISTER, 'The address adds a register.', 'The address adds no register.'),
  ];
  if (mode & MODE_BITS.UNSIGNED_OFFSET)
    parts.push(bit(MODE_BITS.UNSIGNED_OFFSET, 'The offset has no sign.', ''));
  if (!(mode & MODE_BITS.ADDS_REGISTER)) return parts;
  const base = mode >> 8;
  const meaning = `The base register is number ${base}, ${set.registers[base].name}.`;
  return [
    ...parts,
    { name: 'Bits 8–15', value: base, hex: hex(base, 2), bits: binary(base, 8), meaning, isPart: true },
  ];
}
