// Which figures are given a body, and what else some of them lack.
import { dragon, hound, worm } from './beasts.ts';
import * as bodies from './bodies.ts';
import * as creatures from './creatures.ts';
import type { MATERIALS } from './materials.ts';
import { GRID, oval } from './paint.ts';

/** The middle of the top of the head's square, from the body's x = 0, and the square's side. */
type Neck = readonly [x: number, y: number, size: number];

export interface BodyPlan {
  readonly body: bodies.Body;
  /** The icon that is its head, unless the body is whole. */
  readonly head?: string;
  readonly neck: Neck;
  readonly material: keyof typeof MATERIALS;
}

const UPRIGHT: Neck = [0, 14, 182];
const SKULL: Neck = [0, 50, 128];

/** Each is `figure`, or `figure:head` where another icon makes a better head than the figure's own. */
function wearing(
  body: bodies.Body,
  figures: string,
  neck = UPRIGHT,
  material: BodyPlan['material'] = 'cloth',
): [string, BodyPlan][] {
  return figures.split(' ').map((entry) => {
    const [figure, head = figure] = entry.split(':');
    return [figure, { body, head, neck, material }];
  });
}

function whole(figure: string, body: bodies.Body, material: BodyPlan['material']): [string, BodyPlan] {
  return [figure, { body, material, neck: [0, 0, GRID] }];
}

export const BODY_PLANS: ReadonlyMap<string, BodyPlan> = new Map([
  ...wearing(bodies.raider, 'goblin-head orc-head lizardman dread-skull'),
  ...wearing(bodies.raider, 'goblin', [0, 0, 240]),
  ...wearing(bodies.raider, 'swordwoman:barbarian brute:warlord-helmet'),
  ...wearing(bodies.knight, 'overlord-helm swordman:barbute'),
  ...wearing(bodies.knight, 'black-knight-helm', [0, 40, 146]),
  ...wearing(
    bodies.sorcerer,
    'cultist:hood warlock-hood medusa-head vampire-dracula crowned-skull hooded-figure:cowled',
  ),
  ...wearing(bodies.wanderer, 'robe:hood'),
  ...wearing(bodies.reaper, 'grim-reaper:death-skull', [0, 74, 96]),
  ...wearing(bodies.cutthroat, 'bandit hooded-assassin:hood ninja-heroic-stance:ninja-mask'),
  ...wearing(bodies.archer, 'bowman:cowled'),
  ...wearing(bodies.bones, 'skeleton:death-skull', SKULL),
  ...wearing(bodies.corpse, 'shambling-zombie:death-skull', [14, 62, 120]),
  ...wearing(bodies.swathed, 'mummy-head', [0, 26, 160]),
  ...wearing(bodies.brute, 'ogre fish-monster oni caveman:dwarf-face'),
  ...wearing(bodies.brute, 'minotaur:bull', [0, 0, 230]),
  ...wearing(bodies.fiend, 'devil-mask daemon-skull ifrit:oni'),
  ...wearing(hound, 'wolf-head', [132, 110, 250], 'fur'),
  ...wearing(dragon, 'spiked-dragon-head', [22, 10, 230], 'scales'),
  ...wearing(bodies.sexton, 'miner:death-skull', [14, 62, 120]),
  ...wearing(bodies.corpse, 'spiked-armor:hood', [14, 30, 176]),
  ...wearing(bodies.headsman, 'bully-minion:ninja-mask', [0, 40, 150]),
  ...wearing(creatures.siren, 'mermaid:female-vampire', [0, 30, 150]),
  ...wearing(creatures.harpy, 'harpy:female-vampire', [0, 44, 146], 'feathers'),
  ...wearing(creatures.angel, 'angel-outfit:cowled', [0, 56, 140]),
  whole('worm-mouth', worm, 'skin'),
  whole('hanging-spider', creatures.widow, 'shell'),
  whole('fairy', creatures.moth, 'fur'),
  whole('frog', creatures.toad, 'slime'),
  whole('crab', creatures.crab, 'shell'),
  whole('evil-tree', creatures.tree, 'bark'),
  whole('mounted-knight', creatures.rider, 'cloth'),
]);

/** Some icons have a hole for a face or a mouth. This is painted under them, in the tint or nearer another colour. */
export const UNDERLAYS: ReadonlyMap<string, readonly [outline: string, shade?: string]> = new Map([
  [
    'bull',
    [
      'M170 100Q256 60 342 100L420 200L366 210Q360 300 326 360Q346 450 256 452Q166 450 186 360Q152 300 146 210L92 200Z',
    ],
  ],
  ['bandit', [oval(256, 280, 128, 110), '#c89c78']],
  ['barbarian', ['M40 400Q80 20 256 40Q432 20 472 400Z', '#5c2c14']],
  ['burning-skull', ['M126 290a130 130 0 0 1 260 0L366 410L320 430V476H192V430L146 410Z', '#8c7c64']],
  ['mimic-chest', ['M130 130H490V330H70Z', '#500810']],
  ['floating-ghost', ['M150 300Q260 220 360 150Q480 130 490 260L480 380L290 400Z', '#000000']],
  ['evil-book', ['M40 80L70 40L370 50L480 360L130 346Z', '#301410']],
  ['behold', [oval(256, 236, 90), '#f0e8d8']],
  ['wasp-sting', ['M30 150Q40 50 140 66Q220 20 270 70L330 170L270 230L60 226Z', '#b8c8d0']],
  ['hood', ['M60 370Q140 90 256 90Q372 90 452 370L300 470H212Z', '#000000']],
  ['warlock-hood', ['M130 180H382L420 330L300 470H212L92 330Z', '#000000']],
]);

/** How far some icons stop short of the foot of their square. */
export const DROPS: ReadonlyMap<string, number> = new Map(
  Object.entries({
    'polar-bear': 76,
    snail: 56,
    ballista: 90,
    boar: 44,
    gorilla: 40,
    velociraptor: 50,
    'skeletal-hand': 14,
    slime: 26,
  }),
);
