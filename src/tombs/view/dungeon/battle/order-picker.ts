import { signal } from '@preact/signals';
import { canAct, type Hero, isSurprised, type Order } from '../../../rules/view.ts';
import type { Session } from '../../session.ts';
import type { SpellKind } from './spell-kinds.ts';

/** The open submenu: spells, items, or the targets for an order. */
export type Choosing = 'spell' | 'item' | Order | undefined;

interface Selected {
  /** A half-made choice belongs to one round of one battle. */
  readonly round: string;
  readonly hero: number;
  readonly choosing: Choosing;
  readonly spellKind?: SpellKind;
}

/** Tracks whose order is being chosen: each hero in turn, unless the player selects one. */
export class OrderPicker {
  /** The spell that each hero was last told to cast, in this battle or an earlier one. */
  readonly lastSpells = new Map<number, string>();
  private readonly selected = signal<Selected | undefined>(undefined);

  constructor(private readonly session: Session) {}

  private get round(): string {
    const { progress, battle } = this.session.game;
    return `${progress.battles} ${battle?.round}`;
  }

  private get current(): Selected | undefined {
    return this.selected.value?.round === this.round ? this.selected.value : undefined;
  }

  /** Those who can be given an order. */
  get able(): Hero[] {
    const { game } = this.session;
    return game.battle && !isSurprised(game) ? game.members.filter(canAct) : [];
  }

  /** Heroes with no order yet, starting from the one last selected. */
  get waiting(): Hero[] {
    const { able } = this;
    const from = Math.max(
      0,
      able.findIndex(({ id }) => id === this.current?.hero),
    );
    return [...able.slice(from), ...able.slice(0, from)].filter(({ order }) => !order);
  }

  get hero(): Hero | undefined {
    return this.waiting.at(0);
  }

  get choosing(): Choosing {
    const { current } = this;
    return current?.hero === this.hero?.id ? current?.choosing : undefined;
  }

  get spellKind(): SpellKind {
    return this.current?.spellKind ?? 'All';
  }

  /** The filter lasts until this list of spells is closed. */
  filterSpells(spellKind: SpellKind): void {
    if (this.current) this.selected.value = { ...this.current, spellKind };
  }

  /** Any order that the hero has is taken back. */
  select(hero: Hero, choosing?: Choosing): void {
    this.selected.value = { round: this.round, hero: hero.id, choosing };
    if (hero.order) this.session.send({ type: 'cancelOrder', hero: hero.id });
  }

  give(hero: Hero, order: Order): void {
    if (order.do === 'cast') this.lastSpells.set(hero.id, order.spell);
    this.select(hero);
    this.session.send({ type: 'order', hero: hero.id, order });
  }

  /** Whose order Back would take back: the nearest before this point in the line. */
  get previous(): Hero | undefined {
    const { able, hero } = this;
    const at = hero ? able.indexOf(hero) : able.length;
    return [...able.slice(at), ...able.slice(0, at)].findLast(({ order }) => order);
  }
}
