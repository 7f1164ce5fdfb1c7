import { signal } from '@preact/signals';
import { canAct, type Hero, isCaughtOut, type Order } from '../../../rules/view.ts';
import type { Session } from '../../session.ts';
import type { SpellKind } from './spell-kinds.ts';

/** How far the choosing has got: a list of spells or of items, or an order that still needs its target. */
export type Choosing = 'spell' | 'item' | Order | undefined;

interface Attention {
  /** A half-made choice belongs to one round of one battle. */
  readonly round: string;
  readonly hero: number;
  readonly choosing: Choosing;
  readonly spellKind?: SpellKind;
}

/** Whose order is being chosen. It goes down the line, unless the player turns to someone. */
export class OrderPicker {
  /** The spell that each hero was last told to cast, in this battle or an earlier one. */
  readonly lastSpells = new Map<number, string>();
  private readonly attention = signal<Attention | undefined>(undefined);

  constructor(private readonly session: Session) {}

  private get round(): string {
    const { progress, battle } = this.session.game;
    return `${progress.battles} ${battle?.round}`;
  }

  private get current(): Attention | undefined {
    return this.attention.value?.round === this.round ? this.attention.value : undefined;
  }

  /** Those who can be given an order. */
  get able(): Hero[] {
    const { game } = this.session;
    return game.battle && !isCaughtOut(game) ? game.members.filter(canAct) : [];
  }

  /** Those with no order yet, starting from whoever was last turned to. */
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

  /** It lasts until this list of spells is left. */
  sift(spellKind: SpellKind): void {
    if (this.current) this.attention.value = { ...this.current, spellKind };
  }

  /** Any order that the hero has is taken back. */
  turnTo(hero: Hero, choosing?: Choosing): void {
    this.attention.value = { round: this.round, hero: hero.id, choosing };
    if (hero.order) this.session.send({ type: 'cancelOrder', hero: hero.id });
  }

  give(hero: Hero, order: Order): void {
    if (order.do === 'cast') this.lastSpells.set(hero.id, order.spell);
    this.turnTo(hero);
    this.session.send({ type: 'order', hero: hero.id, order });
  }

  /** Whose order Back would take back: the nearest before this point in the line. */
  get previous(): Hero | undefined {
    const { able, hero } = this;
    const at = hero ? able.indexOf(hero) : able.length;
    return [...able.slice(at), ...able.slice(0, at)].findLast(({ order }) => order);
  }
}
