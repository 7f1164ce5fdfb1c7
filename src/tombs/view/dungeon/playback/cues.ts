// How each event looks and sounds, and how long it lasts.

import type { Sound } from '../../../../ui/index.ts';
import type { Game, Passage, StatusKind, TombsEvent, Who } from '../../../rules/view.ts';
import type { AttackStyle, BattleEffect, FigureMotion, Hue, Tone } from '../../scene/index.ts';
import { SOUNDS } from '../../scene/sounds.ts';

export interface Cue {
  readonly effects?: readonly BattleEffect[];
  readonly sound?: Sound;
  /** In milliseconds. */
  readonly lasts?: number;
}

type Event<Type> = TombsEvent & { type: Type };
type Effects = readonly BattleEffect[];

const BLOWS: Readonly<Record<string, AttackStyle>> = { shoots: 'missile', ambushes: 'ambush' };
const PASSAGES: Record<Passage, Sound> = {
  ...{ entrance: SOUNDS.stairs, stairs: SOUNDS.stairs, elevator: SOUNDS.grinding, chute: SOUNDS.fall },
  ...{ teleporter: SOUNDS.warp, magic: SOUNDS.warp, camp: SOUNDS.footfall },
};
const FINDS = { key: SOUNDS.key, lever: SOUNDS.lever, landmark: SOUNDS.discovery };
/** Any other reason is a status. */
const FALTERS: Readonly<Record<string, string>> = { antiMagic: 'cannot cast', seen: 'is seen' };
const QUAKE: BattleEffect = { type: 'quake' };

const cue = (lasts: number, sound: Sound | undefined, ...effects: Effects[]): Cue => ({
  lasts,
  sound,
  effects: effects.flat(),
});
const banner = (text: string, tone: Tone): Effects => [{ type: 'banner', text, tone }];
const figureOf = ({ hero, id }: Who): number | undefined => (hero ? undefined : id);
const magic = (on: Who, hue: Hue): Effects => [{ type: 'magic', monster: figureOf(on), hue }];
const words = (on: Who, text: string, tone: Tone): Effects => [
  { type: 'words', monster: figureOf(on), text, tone },
];

// Heroes have no figures: what happens to them shows on their cards.
const moves = ({ hero, id }: Who, move: FigureMotion): Effects =>
  hero ? [] : [{ type: 'move', monster: id, move }];
const shows = (on: Who, text: string, tone: Tone): Effects => (on.hero ? [] : words(on, text, tone));
const becomes = ({ hero, id }: Who, to: { hp: number } | { readied: boolean }): Effects =>
  hero ? [] : [{ type: 'change', monster: id, to }];
const badge = ({ hero, id }: Who, status: StatusKind, on: boolean): Effects =>
  hero ? [] : [{ type: 'status', monster: id, status, on }];

const CUES: { readonly [Type in TombsEvent['type']]?: (event: Event<Type>, game: Game) => Cue } = {
  stepped: () => ({ sound: SOUNDS.footfall }),
  arrived: ({ at, by }) => ({
    sound: PASSAGES[by],
    effects: by === 'teleporter' ? [] : banner(`Level ${at.depth}`, 'harm'),
  }),
  found: ({ what }) => (what === 'nothing' ? {} : { sound: SOUNDS.discovery }),
  reached: ({ what }) => ({ sound: FINDS[what] }),
  sprang: () => ({ sound: SOUNDS.trap, effects: [QUAKE] }),
  disarmed: () => ({ sound: SOUNDS.click }),
  looted: () => ({ sound: SOUNDS.coins }),
  rewarded: () => ({ sound: SOUNDS.coins }),
  levelled: () => ({ sound: SOUNDS.fanfare }),
  gifted: () => ({ sound: SOUNDS.discovery }),
  cursed: () => ({ sound: SOUNDS.curse }),

  battleBegan: ({ surprised }) =>
    cue(
      450,
      SOUNDS.alarm,
      surprised === 'party'
        ? banner('Ambushed!', 'grave')
        : surprised
          ? banner('You surprise them', 'mend')
          : [],
    ),
  battleEnded: ({ result }) =>
    ({
      won: cue(350, SOUNDS.victory),
      retreated: cue(350, SOUNDS.scurry),
      lost: { lasts: 900 },
    })[result],
  retreatFailed: () => cue(260, SOUNDS.bump, banner('No escape', 'grave')),
  struck: ({ by, target, verb, sum, hp }) => {
    if (target.hero) return cue(280, SOUNDS.wound, moves(by, 'lunge'), [{ type: 'hurt', by: 'claws' }]);
    const blow = BLOWS[verb] ?? 'blade';
    const number = words(
      target,
      `${sum.total}`,
      sum.multipliers.some((times) => times > 1) ? 'grave' : 'harm',
    );
    return cue(
      280,
      SOUNDS[blow],
      [{ type: 'blow', monster: target.id, blow }],
      moves(target, 'flinch'),
      number,
      becomes(target, { hp }),
    );
  },
  missed: ({ by, target }) =>
    cue(180, SOUNDS.swish, moves(by, 'lunge'), moves(target, 'dodge'), shows(target, 'Miss', 'plain')),
  cast: ({ by }) => cue(300, SOUNDS.spell, moves(by, 'rear'), magic(by, 'arcane')),
  used: ({ by }) => cue(300, SOUNDS.spell, magic(by, 'arcane')),
  unleashed: ({ by }) =>
    by.hero
      ? cue(320, SOUNDS.holy, magic(by, 'holy'))
      : cue(320, SOUNDS.growl, moves(by, 'rear'), becomes(by, { readied: false })),
  readied: ({ by }) =>
    cue(
      620,
      SOUNDS.growl,
      moves(by, 'rear'),
      becomes(by, { readied: true }),
      words(by, 'Winding up', 'grave'),
    ),
  interrupted: ({ by }) =>
    cue(320, SOUNDS.parry, becomes(by, { readied: false }), words(by, 'Interrupted', 'mend')),
  harmed: ({ target, amount, element, hp }) => {
    if (target.hero) return cue(130, SOUNDS[element ?? 'wound'], [{ type: 'hurt', by: element }]);
    const hue = element ?? 'arcane';
    return cue(
      130,
      SOUNDS[hue],
      magic(target, hue),
      moves(target, 'flinch'),
      words(target, `${amount}`, hue),
      becomes(target, { hp }),
    );
  },
  healed: ({ target, amount, hp }) =>
    cue(
      110,
      SOUNDS.healing,
      magic(target, 'healing'),
      shows(target, `+${amount}`, 'mend'),
      becomes(target, { hp }),
    ),
  booned: ({ target, amount }) => {
    const hue = amount > 0 ? 'blessing' : 'curse';
    return cue(60, SOUNDS[hue], magic(target, hue));
  },
  afflicted: ({ target, status }, { content }) => {
    const kind = content.statuses.get(status);
    const hue = kind.hurts ?? kind.eachRound?.find((effect) => effect.type === 'damage')?.element ?? 'curse';
    return cue(
      110,
      SOUNDS[hue],
      magic(target, hue),
      badge(target, kind, true),
      shows(target, status, 'arcane'),
    );
  },
  recovered: ({ target, status }, { content }) => ({
    effects: badge(target, content.statuses.get(status), false),
  }),
  resisted: ({ target }) => (target.hero ? {} : cue(90, undefined, words(target, 'Resists', 'plain'))),
  faltered: ({ by, why }) =>
    cue(
      260,
      SOUNDS.swish,
      words(by, by.hero ? `${by.name} ${FALTERS[why] ?? `is ${why}`}` : 'Falters', 'plain'),
    ),
  hid: () => cue(260, SOUNDS.swish),
  riposted: ({ by }) => cue(200, SOUNDS.parry, words(by, 'Riposte', 'mend')),
  covered: ({ by }) => cue(200, SOUNDS.parry, words(by, 'Covered', 'blessing')),
  drained: ({ target }) =>
    cue(420, SOUNDS.curse, [{ type: 'hurt', by: 'curse' }], words(target, 'Drained', 'curse')),
  sapped: ({ target }) => cue(200, SOUNDS.curse, magic(target, 'curse')),
  dispelled: ({ target }) => cue(110, SOUNDS.arcane, magic(target, 'arcane')),
  refreshed: ({ target }) => cue(110, SOUNDS.blessing, magic(target, 'blessing')),
  uncursed: ({ target }) => cue(110, SOUNDS.holy, magic(target, 'holy')),
  robbed: ({ by, gold }) => cue(380, SOUNDS.coins, moves(by, 'lunge'), words(by, `Steals ${gold}`, 'harm')),
  fled: ({ by }) => cue(300, SOUNDS.scurry, moves(by, 'flee'), shows(by, 'Flees', 'plain')),
  called: ({ by }) => cue(300, SOUNDS.growl, moves(by, 'rear'), words(by, 'Calls for help', 'plain')),
  joined: () => cue(420, SOUNDS.warp),
  rose: ({ target, hp }) =>
    cue(
      620,
      SOUNDS.warp,
      moves(target, 'rise'),
      becomes(target, { hp }),
      words(target, 'Rises again', 'arcane'),
    ),
  transformed: ({ by }) =>
    cue(1000, SOUNDS.roar, [QUAKE], moves(by, 'rear'), magic(by, 'fire'), becomes(by, { readied: false })),
  died: ({ target }) =>
    target.hero ? cue(700, SOUNDS.knell, [QUAKE]) : cue(110, SOUNDS.slain, becomes(target, { hp: 0 })),
};

export function cueOf(event: TombsEvent, game: Game): Cue {
  return (CUES[event.type] as ((event: TombsEvent, game: Game) => Cue) | undefined)?.(event, game) ?? {};
}
