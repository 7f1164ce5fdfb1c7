// Memory as rows of words. Each label, the free words and the stack start a row of their own.
import { DEFAULT_STACK_SIZE, type Listing, MEMORY_WORDS } from '../../../vm/index.ts';

export type Region = 'data' | 'free' | 'stack';

export interface MemoryRow {
  readonly address: number;
  readonly length: number;
  readonly region: Region;
  /** The label, on its first row. */
  readonly label?: string;
  /** Whether a label or a region starts here. */
  readonly isFirst: boolean;
}

export function rowsOf({ bytecode, symbols }: Listing, columns: number): MemoryRow[] {
  const dataEnd = bytecode.data?.length ?? 0;
  const stackFloor = MEMORY_WORDS - (bytecode.stackSize ?? DEFAULT_STACK_SIZE);
  const labels = new Map(
    symbols.filter(({ kind, size }) => kind === 'data' && size).map(({ name, value }) => [value, name]),
  );
  const starts = [...new Set([0, dataEnd, stackFloor, ...labels.keys()])].sort((a, b) => a - b);

  return starts.flatMap((start, i) => {
    const end = starts[i + 1] ?? MEMORY_WORDS;
    const region = start < dataEnd ? 'data' : start < stackFloor ? 'free' : 'stack';
    const rows: MemoryRow[] = [];
    for (let address = start; address < end; ) {
      // Outside the data, rows start at round addresses.
      const room = columns - (region === 'data' ? 0 : address % columns);
      const length = Math.min(room, end - address);
      rows.push({ address, length, region, label: labels.get(address), isFirst: address === start });
      address += length;
    }
    return rows;
  });
}

export function rowAt(rows: readonly MemoryRow[], address: number): number {
  return rows.findLastIndex((row) => row.address <= address);
}

/** The address that a key leads to from another, if it is one that moves. `page` is a number of rows. */
export function addressAfterKey(
  rows: readonly MemoryRow[],
  address: number,
  key: string,
  page: number,
): number | undefined {
  const at = rowAt(rows, address);
  function down(count: number): number {
    const row = rows[Math.max(0, Math.min(at + count, rows.length - 1))];
    return row.address + Math.min(address - rows[at].address, row.length - 1);
  }
  const moves: Record<string, number> = {
    ArrowLeft: Math.max(0, address - 1),
    ArrowRight: Math.min(address + 1, MEMORY_WORDS - 1),
    ArrowUp: down(-1),
    ArrowDown: down(1),
    PageUp: down(-page),
    PageDown: down(page),
    Home: 0,
    End: MEMORY_WORDS - 1,
  };
  return moves[key];
}
