// How each event of a battle looks and sounds, and how long it holds the stage.
import type { Sound } from '../../../ui/index.ts';
import { groupsOf, monstersIn } from '../../rules/battle/foes.ts';
import type { TombsEvent } from '../../rules/state/events.ts';
import type { Game } from '../../rules/state/game.ts';
import type { BattleEffect, FoeGroup } from '../scene/index.ts';

const BLOW: Sound = [0.8, 0.1, 130, 0, 0.02, 0.1, 4, 1.5, -6, 0, 0, 0, 0, 0.8];
const SWISH: Sound = [0.25, 0.1, 700, 0.02, 0.01, 0.08, 4, 1, 12, 0, 0, 0, 0, 3];
const SPELL: Sound = [0.4, 0.05, 420, 0.04, 0.08, 0.25, 0, 1.2, 6, 0, 180, 0.06];
const ALARM: Sound = [0.7, 0, 98, 0.02, 0.18, 0.35, 2, 1.2, 0, 0, -24, 0.14];
const KNELL: Sound = [0.9, 0, 110, 0, 0.1, 1.1, 0, 1.6];
const COINS: Sound = [0.4, 0.05, 1500, 0, 0.04, 0.2, 1, 1.6, 0, 0, 600, 0.06];
const FOOTFALL: Sound = [0.12, 0.2, 70, 0, 0.01, 0.04, 4, 1];

export interface Cue {
  readonly effects?: readonly BattleEffect[];
  readonly sound?: Sound;
  /** In milliseconds. */
  readonly lasts?: number;
}

export function cueOf(event: TombsEvent): Cue {
  switch (event.type) {
    case 'stepped':
      return { sound: FOOTFALL };
    case 'looted':
      return { sound: COINS };
    case 'battleBegan':
      return { sound: ALARM, lasts: 450 };
    case 'battleEnded':
      return { lasts: event.result === 'lost' ? 900 : 350 };
    case 'struck': {
      const effects: BattleEffect[] = event.by.hero
        ? [{ type: 'strike', monster: event.target.id, damage: event.sum.total }]
        : [{ type: 'lunge', monster: event.by.id }, { type: 'hurt' }];
      return { effects, sound: BLOW, lasts: 280 };
    }
    case 'missed':
      return {
        effects: [
          event.by.hero
            ? { type: 'miss', monster: event.target.id }
            : { type: 'lunge', monster: event.by.id },
        ],
        sound: SWISH,
        lasts: 180,
      };
    case 'cast':
    case 'used':
    case 'unleashed':
      return {
        effects: [event.by.hero ? { type: 'magic', hue: 'arcane' } : { type: 'lunge', monster: event.by.id }],
        sound: SPELL,
        lasts: 300,
      };
    case 'harmed': {
      const { target, amount, element: hue = 'arcane' } = event;
      const onMonster: BattleEffect[] = [
        { type: 'magic', monster: target.id, hue },
        { type: 'strike', monster: target.id, damage: amount },
      ];
      return { effects: target.hero ? [{ type: 'hurt' }] : onMonster, lasts: 130 };
    }
    case 'afflicted':
      return {
        effects: event.target.hero ? [] : [{ type: 'magic', monster: event.target.id, hue: 'arcane' }],
        lasts: 110,
      };
    case 'died':
      return event.target.hero ? { sound: KNELL, lasts: 700 } : { lasts: 110 };
    case 'retreatFailed':
    case 'called':
    case 'fled':
    case 'hid':
    case 'faltered':
    case 'drained':
      return { lasts: 260 };
    default:
      return {};
  }
}

export function foesOf(game: Game): FoeGroup[] {
  return groupsOf(game).map(({ id, monster, known }) => ({
    id,
    look: game.lore.monsters.get(monster).look,
    vague: !known,
    monsters: monstersIn(game, id).map((each) => ({ id: each.id, asleep: each.statuses.includes('asleep') })),
  }));
}
