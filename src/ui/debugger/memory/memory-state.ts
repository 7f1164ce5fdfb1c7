import { computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import type { Listing } from '../../../vm/index.ts';
import { dataLabelAt } from '../names.ts';
import type { WordFormat } from '../word-formats.ts';

export const MAX_WATCHPOINTS = 50;

export interface WatchedWord {
  readonly address: number;
  readonly onRead: boolean;
}

/** A watchpoint is kept by its label, so that it follows the word when an edit moves the data. */
interface KeptWatchpoint {
  readonly label?: string;
  readonly offset: number;
  readonly onRead: boolean;
}

/** What has been chosen in one CPU's memory view. */
export class MemoryState {
  readonly format: Signal<WordFormat> = signal('decimal');
  /** By address. One whose word the program no longer has is left out. */
  readonly watchpoints: ReadonlySignal<readonly WatchedWord[]>;
  /** Each choice is a new object, so that choosing a word again scrolls to it again. */
  readonly selected: ReadonlySignal<{ readonly address: number }>;
  private readonly kept = signal<readonly KeptWatchpoint[]>([]);
  private readonly chosen = signal<{ address: number } | undefined>(undefined);

  /** `listing` is missing while the program has no memory view. `firstWord` is selected until another is chosen. */
  constructor(
    private readonly listing: () => Listing | undefined,
    firstWord: () => number = () => 0,
  ) {
    const first = computed(firstWord);
    this.selected = computed(() => this.chosen.value ?? { address: first.value });
    this.watchpoints = computed(() => {
      const program = listing();
      const words = program ? this.kept.value.flatMap((kept) => wordOf(kept, program) ?? []) : [];
      return [...new Map(words.map((word) => [word.address, word])).values()].sort(
        (a, b) => a.address - b.address,
      );
    });
  }

  select(address: number): void {
    this.chosen.value = { address };
  }

  isWatched(address: number): boolean {
    return this.watchpoints.value.some((word) => word.address === address);
  }

  /** Why a word's watchpoint cannot be toggled, if it cannot. */
  whyNotWatch(address: number): string | undefined {
    return this.isWatched(address) || this.watchpoints.value.length < MAX_WATCHPOINTS
      ? undefined
      : `A program may have ${MAX_WATCHPOINTS} watchpoints at most. Remove one first.`;
  }

  toggleWatch(address: number): void {
    if (this.whyNotWatch(address)) return;
    const others = this.watchpoints.peek().filter((word) => word.address !== address);
    this.keep(this.isWatched(address) ? others : [...others, { address, onRead: false }]);
  }

  setOnRead(address: number, onRead: boolean): void {
    this.keep(this.watchpoints.peek().map((word) => (word.address === address ? { address, onRead } : word)));
  }

  private keep(words: readonly WatchedWord[]): void {
    const listing = this.listing();
    this.kept.value = words.map(({ address, onRead }) => {
      const label = listing && dataLabelAt(listing, address);
      return { label: label?.name, offset: address - (label?.value ?? 0), onRead };
    });
  }
}

function wordOf({ label, offset, onRead }: KeptWatchpoint, { symbols }: Listing): WatchedWord | undefined {
  if (label === undefined) return { address: offset, onRead };
  const symbol = symbols.find(({ name, size = 0 }) => name === label && offset < size);
  return symbol && { address: symbol.value + offset, onRead };
}
