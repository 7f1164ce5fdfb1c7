// Keeps the log short by merging lines: one spell's effects on many targets, or several hits on one.
import type { DamageSum, Game, TombsEvent, Who } from '../../../rules/view.ts';
import { blowsText, narrate } from '../../narration.ts';
import { listed } from '../../wording.ts';

type Targeted = TombsEvent & { target: Who };

export interface LogLine {
  readonly serial: number;
  readonly event: TombsEvent;
}

/** A line, and the similar events that are merged into it. */
export interface LogEntry extends LogLine {
  readonly alike: TombsEvent[];
}

/** Events with the same key can share a sentence. A hero's death never does. */
function keyOf(event: TombsEvent): string | undefined {
  if (!('target' in event)) return undefined;
  const side = event.target.hero || event.target.name;
  switch (event.type) {
    case 'harmed':
      return [event.type, side, event.element, event.amount > 0].join();
    case 'afflicted':
    case 'recovered':
      return [event.type, side, event.status].join();
    case 'booned':
      return [event.type, side, event.boon, event.amount].join();
    case 'healed':
    case 'resisted':
    case 'dispelled':
      return [event.type, side].join();
    default:
      return event.type === 'died' && !event.target.hero ? [event.type, side].join() : undefined;
  }
}

function isSameAttack(one: TombsEvent, other: TombsEvent): boolean {
  if (one.type !== 'struck' || other.type !== 'struck') return false;
  return one.by.id === other.by.id && one.target.id === other.target.id && one.verb === other.verb;
}

/** The damage calculation of each of an entry's hits. */
export function sumsOf({ alike }: LogEntry): DamageSum[] {
  return alike.flatMap((event) => (event.type === 'struck' ? event.sum : []));
}

export function mergeLines(lines: readonly LogLine[]): LogEntry[] {
  const entries: LogEntry[] = [];
  const run = new Map<string, LogEntry>();
  for (const line of lines) {
    const { event } = line;
    const last = entries.at(-1);
    if (last && isSameAttack(last.event, event)) {
      last.alike.push(event);
      continue;
    }
    const key = keyOf(event);
    const entry = key === undefined ? undefined : run.get(key);
    // Poison that bites the same hero again is a new line.
    if (
      entry &&
      !entry.alike.some((each) => (each as Targeted).target.id === (event as Targeted).target.id)
    ) {
      entry.alike.push(event);
      continue;
    }
    entries.push({ ...line, alike: [event] });
    if (key !== undefined) run.set(key, entries[entries.length - 1]);
    else if (event.type !== 'died') run.clear();
  }
  return entries;
}

function pluralOf({ content }: Game, name: string): string {
  const names = content.monsters.all.flatMap(({ title, vague }) => [title, vague]);
  return names.find(([one]) => one === name)?.[1] ?? name;
}

function amountsOf(events: readonly TombsEvent[], areHeroes: boolean): string {
  const amounts = events.map((event) => ('amount' in event ? event.amount : 0));
  const [least, most] = [Math.min(...amounts), Math.max(...amounts)];
  if (least === most) return `${most}`;
  return areHeroes ? listed(amounts.map(String)) : `${least}–${most}`;
}

export function entryText(game: Game, entry: LogEntry): string | undefined {
  const { event, alike } = entry;
  if (event.type === 'struck') return blowsText(event, sumsOf(entry));
  if (alike.length === 1 || !('target' in event)) return narrate(game, event);
  const { hero, name } = event.target;
  const they = hero
    ? listed(alike.map((each) => (each as Targeted).target.name))
    : `${alike.length} ${pluralOf(game, name)}`;
  switch (event.type) {
    case 'harmed':
      return event.amount > 0
        ? `${they} take ${amountsOf(alike, hero)} ${event.element ? `${event.element} ` : ''}damage.`
        : `${they} are unharmed.`;
    case 'healed':
      return `${they} regain ${amountsOf(alike, hero)} HP.`;
    case 'afflicted':
      return `${they} are ${event.status}.`;
    case 'recovered':
      return `${they} are no longer ${event.status}.`;
    case 'booned':
      return `${they} ${event.amount > 0 ? 'gain' : 'lose'} ${Math.abs(event.amount)} ${event.boon}.`;
    case 'resisted':
      return `${they} resist.`;
    case 'dispelled':
      return `The magic is stripped from ${they}.`;
    default:
      return `${they} are slain.`;
  }
}
