import { type ReadonlySignal, signal } from '@preact/signals';
import { PROGRAM, type Storage, type Stored } from '../../../storage/index.ts';

export type Program = Stored<typeof PROGRAM>;

export const MAX_NAME = 60;

/** A name as it is kept: on one line, and not too long. */
export function tidyName(name: string, limit: number = MAX_NAME): string {
  return [
    ...name
      .normalize('NFC')
      .replace(/[\s\p{Cc}]+/gu, ' ')
      .trim(),
  ]
    .slice(0, limit)
    .join('')
    .trim();
}

const keyOf = (name: string): string => name.toLowerCase();

/** The student's named programs. Each has its own key in storage, so two tabs never drop each other's. */
export class Library {
  private readonly all = signal<readonly Program[]>([]);
  /** Ids of programs that storage has not taken. They last until the page closes. */
  private readonly unstored = new Set<string>();

  constructor(private readonly storage: Storage) {}

  /** Newest first. */
  get programs(): ReadonlySignal<readonly Program[]> {
    return this.all;
  }

  /** Catches up with other tabs, and tries again to store what could not be. */
  async refresh(): Promise<void> {
    await Promise.all(
      this.all.value.filter(({ id }) => this.unstored.has(id)).map((program) => this.store(program)),
    );
    const pending = new Set(this.unstored);
    const stored = await this.storage.readAll(PROGRAM);
    if (!stored) return;
    const isOurs = ({ id }: Program): boolean => pending.has(id) || this.unstored.has(id);
    this.show([...this.all.value.filter(isOurs), ...stored.filter((program) => !isOurs(program))]);
  }

  byId(id: string): Program | undefined {
    return this.all.value.find((program) => program.id === id);
  }

  isUnstored(id: string): boolean {
    return this.unstored.has(id);
  }

  byName(name: string): Program | undefined {
    return this.all.value.find((program) => keyOf(program.name) === keyOf(name));
  }

  /** The name itself if it is free, or else with a number after it. */
  freeName(wanted: string): string {
    const taken = new Set(this.all.value.map(({ name }) => keyOf(name)));
    let name = tidyName(wanted);
    for (let copy = 2; taken.has(keyOf(name)); copy++) name = `${tidyName(wanted, MAX_NAME - 6)} ${copy}`;
    return name;
  }

  /** Adds a program, or replaces the one with `id`. */
  async put(name: string, source: string, id: string = newId()): Promise<Program> {
    const before = this.byId(id);
    // `savedAt` also tells versions apart, so it moves on with every new text, and with nothing else.
    const savedAt =
      before?.source === source ? before.savedAt : Math.max(Date.now(), (before?.savedAt ?? 0) + 1);
    const program = { id, name, source, savedAt };
    this.unstored.add(id);
    this.show([program, ...this.all.value.filter((other) => other.id !== id)]);
    await this.store(program);
    return program;
  }

  async remove(id: string): Promise<void> {
    this.unstored.delete(id);
    this.show(this.all.value.filter((program) => program.id !== id));
    await this.storage.remove(PROGRAM, id);
  }

  private async store(program: Program): Promise<void> {
    if (await this.storage.write(PROGRAM, program.id, program)) this.unstored.delete(program.id);
  }

  private show(programs: readonly Program[]): void {
    this.all.value = programs.toSorted((a, b) => b.savedAt - a.savedAt);
  }
}

/** Not `randomUUID`, which a page served over plain HTTP, as in many schools, does not have. */
export function newId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(3)), (part) => part.toString(36)).join('-');
}
