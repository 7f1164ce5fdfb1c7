// Orders for a round. Every choice is valued in HP: taken from the monsters, or kept by the party.
import { meanOf } from '../rules/definitions/basics.ts';
import { type Effect, isHostile, suits } from '../rules/definitions/powers.ts';
import type { Order } from '../rules/state/schemas.ts';
import type { Enemy, HeroSheet, UsablePower } from './known-facts.ts';
import type { Memory } from './memory.ts';
import type { PlayerView } from './player-view.ts';

const FACTORS = { 'is immune to': 0, resists: 0.5, 'is weak to': 1.5 };
/** The share of a monster's worth that each status takes out of the fight. */
const STATUS_WORTH: Readonly<Record<string, number>> = {
  asleep: 0.7,
  paralysed: 0.8,
  stoned: 1,
  afraid: 0.3,
  poisoned: 0.1,
  silenced: 0.05,
};
/** The bot knows nothing of a mod's status, and takes it for a mild one. */
const statusWorthOf = (status: string): number => STATUS_WORTH[status] ?? 0.2;
/** What one point of a boon is worth to one hero, in the monsters' usual blows, over a long fight. */
const BOON_WORTH = { armour: 0.15, accuracy: 0.15, might: 0.08, haste: 1, ward: 0.15, vigour: 0.1 };

/** A fight of this many rounds is worth a boon. */
const LONG = 3;

const total = (numbers: readonly number[]): number => numbers.reduce((sum, each) => sum + each, 0);

interface Choice {
  readonly order: Order;
  /** It goes into the order only if that is chosen, since copying every order is slow. */
  readonly target?: number;
  readonly value: number;
  /** Records what it is expected to do, so that the next hero does not do it again. */
  readonly reserve?: () => void;
}

class Round {
  private readonly enemies: readonly Enemy[];
  /** By group: the HP that each monster is expected to have once the orders so far are carried out. */
  private readonly health = new Map<number, number[]>();
  private readonly hindered = new Set<number>();
  private readonly tended = new Set<number>();
  /** How many rounds it would take with weapons alone. */
  readonly length: number;
  /** The damage that the party can expect this round. */
  readonly threat: number;
  private readonly remaining: number;
  private readonly needsAid: boolean;

  constructor(
    private readonly player: PlayerView,
    private readonly memory: Memory,
  ) {
    this.enemies = player.enemies;
    for (const enemy of this.enemies) this.health.set(enemy.group, memory.healthOf(enemy));
    const ours = total(player.ready.map((hero) => memory.outputOf(hero))) * 0.7;
    this.remaining = total([...this.health.values()].flat());
    this.length = this.remaining / Math.max(1, ours);
    const blows = total(this.enemies.map(({ awake, isBoss }) => awake * (isBoss ? 4 : 1)));
    this.threat = blows * memory.usualBlow * 0.6;
    this.needsAid =
      this.length >= LONG ||
      player.party.some(({ hp, maxHp, statuses }) => hp < maxHp * 0.7 || statuses.length > 0);
  }

  /** The best first. */
  choicesFor(hero: HeroSheet): Choice[] {
    const choices = [
      this.defence(hero),
      ...this.enemies.map((enemy, index) => this.attack(hero, enemy, index)),
    ];
    for (const means of this.player.usablePowersOf(hero)) {
      const isAssault = isHostile(means.power.target);
      if (!(isAssault || this.needsAid) || !suits(means.power, 'battle')) continue;
      const cost = this.costOf(hero, means);
      if (isAssault && cost > this.remaining) continue;
      for (const { order, target, value, reserve } of isAssault
        ? this.assaults(hero, means)
        : this.aids(hero, means))
        if (value > cost) choices.push({ order, target, value: value - cost, reserve });
    }
    return choices.sort((a, b) => b.value - a.value);
  }

  /** Slots and potions are saved for fights that would otherwise be long, and nothing is saved from a boss. */
  private costOf(hero: HeroSheet, { spellLevel, isUsedUp }: UsablePower): number {
    if (this.enemies.some(({ isBoss }) => isBoss)) return spellLevel ?? 0;
    const rank =
      spellLevel === undefined ? Number(isUsedUp === true) * 1.5 : 0.4 + spellLevel / (hero.level * 0.6 + 1);
    return (rank * this.memory.usualHealth * 2.2) / Math.max(1, this.length);
  }

  private defence(hero: HeroSheet): Choice {
    const isAtRisk = this.enemies.some(({ isWindingUp }) => isWindingUp) && hero.hp < hero.maxHp * 0.6;
    return { order: { do: 'defend' }, value: isAtRisk ? this.memory.usualHealth : 0 };
  }

  private attack(hero: HeroSheet, enemy: Enemy, index: number): Choice {
    const dealt = (this.memory.outputOf(hero) * this.player.oddsToHit(hero, enemy)) / 100;
    const health = this.health.get(enemy.group) ?? [];
    const left = total(health);
    // A boss's escort goes first, and then the nearest.
    const priority = (enemy.isBoss ? 0.8 : 1) * (enemy.isWindingUp ? 1.2 : 1) - index / 100;
    const reserve = (): void => {
      const weakest = health.indexOf(Math.min(...health.filter((hp) => hp > 0)));
      if (weakest >= 0) health[weakest] = Math.max(0, health[weakest] - dealt);
    };
    return {
      order: { do: 'attack', target: enemy.group },
      value: Math.min(dealt, left + dealt / 10) * priority,
      reserve,
    };
  }

  private assaults(hero: HeroSheet, means: UsablePower): Choice[] {
    const { order, power } = means;
    const goals = power.target === 'foes' ? [this.enemies] : this.enemies.map((enemy) => [enemy]);
    return goals.map((enemies) => {
      const hits: { health: number[]; i: number; loss: number }[] = [];
      for (const enemy of enemies) {
        const health = this.health.get(enemy.group) ?? [];
        const most = Math.max(...health);
        const harm = this.harmTo(hero, means, enemy, most);
        for (const i of power.target === 'foe' ? [health.indexOf(most)] : health.keys())
          hits.push({ health, i, loss: Math.min(health[i], harm) });
      }
      const reserve = (): void => {
        const wounds = means.blow || power.effects.some(({ type }) => type === 'damage');
        for (const { health, i, loss } of wounds ? hits : []) health[i] -= loss;
        for (const { group } of wounds ? [] : enemies) this.hindered.add(group);
      };
      return {
        order,
        target: enemies[0].group,
        value: total(hits.map(({ loss }) => loss)),
        reserve,
      };
    });
  }

  private harmTo(
    hero: HeroSheet,
    { power, scale, blow = 0, spellLevel }: UsablePower,
    enemy: Enemy,
    hp: number,
  ): number {
    const knows = (fact: string): boolean => enemy.learnt.some((each) => each.includes(fact));
    const isFresh = !this.hindered.has(enemy.group);
    const worthOf = (effect: Effect): number => {
      switch (effect.type) {
        case 'damage': {
          const known = Object.entries(FACTORS).find(([words]) => knows(`${words} ${effect.element}`));
          return meanOf(effect.roll) * scale * (known?.[1] ?? 1);
        }
        case 'slay':
          return enemy.isBoss || (effect.only && effect.only !== enemy.family)
            ? 0
            : (hp * effect.chance) / 100;
        case 'inflict': {
          const { status, chance } = effect;
          const { words, stops } = this.player.statusNamed(status);
          const isProof = enemy.isBoss || knows(`cannot be ${words?.inflicted ?? status}`);
          const hindrance = stops === 'spells' && knows('casts') ? 0.5 : statusWorthOf(status);
          return isProof || !isFresh || enemy.statuses.includes(status) ? 0 : (hp * hindrance * chance) / 100;
        }
        case 'boon':
          return isFresh && this.player.round === 1 ? Math.min(0.2, -0.04 * effect.amount) * hp : 0;
        default:
          return 0;
      }
    };
    const swing = this.memory.outputOf(hero) / this.player.trainedSwings(hero);
    const resistance = spellLevel && knows('shrugs off spells') ? 0.5 : 1;
    return (
      (total(power.effects.map(worthOf)) +
        (blow && (swing * blow * this.player.oddsToHit(hero, enemy)) / 100)) *
      resistance
    );
  }

  private aids(hero: HeroSheet, means: UsablePower): Choice[] {
    const { order, power } = means;
    const living = this.player.party.filter(({ life }) => life === 'alive');
    const goals =
      power.target === 'ally' ? living.map((ally) => [ally]) : [power.target === 'self' ? [hero] : living];
    return goals.map((allies) => ({
      order,
      target: allies[0].id,
      value: total(allies.map((ally) => (this.tended.has(ally.id) ? 0 : this.helpTo(means, ally)))),
      reserve: (): void => {
        for (const { id } of allies) this.tended.add(id);
      },
    }));
  }

  private helpTo({ power, scale }: UsablePower, ally: HeroSheet): number {
    const { usualBlow, usualHealth } = this.memory;
    const danger = Math.min(usualBlow * 3.5, this.threat * 0.8);
    return total(
      power.effects.map((effect) => {
        if (effect.type === 'boon')
          return ally[effect.boon] > 0 || this.length < LONG
            ? 0
            : BOON_WORTH[effect.boon] * effect.amount * usualBlow * 2;
        if (effect.type === 'cure') {
          const isHelpless = ally.statuses.some(
            (each) => effect.statuses.includes(each) && statusWorthOf(each) > 0.7,
          );
          return isHelpless ? usualHealth * 2 : 0;
        }
        if (effect.type !== 'heal') return 0;
        const healed = Math.min(
          ally.maxHp - ally.hp,
          effect.roll === 'all' ? ally.maxHp : meanOf(effect.roll) * scale,
        );
        // A wound can wait for the end of the battle, unless the next round could be fatal.
        return (
          healed *
          (ally.hp < danger || ally.hp < ally.maxHp * 0.3 ? 6 : ally.hp < ally.maxHp * 0.55 ? 1.5 : 0)
        );
      }),
    );
  }
}

/** Gives everyone their best order, and plays the round. A party that `mayFlee` runs from a fight that it is losing. */
export function playRound(player: PlayerView, memory: Memory, mayFlee: boolean): void {
  const round = new Round(player, memory);
  const isLosing = round.threat * (round.length / 2 + 0.5) > total(player.standing.map(({ hp }) => hp)) * 0.8;
  const isHurt = player.party.some(({ hp, maxHp }) => hp < maxHp * 0.4);
  if (mayFlee && isLosing && isHurt && player.send({ type: 'retreat' })) return;

  // Casters choose first, so that the rest can go for what the spells will leave.
  for (const hero of player.ready.toSorted((a, b) => b.spells.length - a.spells.length))
    round
      .choicesFor(hero)
      .find(({ order, target }) =>
        player.send({
          type: 'order',
          hero: hero.id,
          order: target === undefined ? order : ({ ...order, target } as Order),
        }),
      )
      ?.reserve?.();
  player.send({ type: 'fight' });
}
