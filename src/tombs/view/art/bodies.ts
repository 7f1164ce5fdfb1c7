// Many of the best icons are only heads. These bodies let them stand in a corridor.
import { box, mix, oval, type Pen } from './paint.ts';
import { carve } from './sculpt.ts';

/** Paints around x = 0, with the neck at y = 170. */
type Body = (pen: Pen, tint: string) => void;

const STEEL = '#a9b0b8';
const LEATHER = '#7a5233';
const GOLD = '#d9a944';

function pair(pen: Pen, colour: string, outline: string): void {
  for (let side = 0; side < 2; side++) {
    carve(pen, colour, outline, 7);
    pen.scale(-1, 1);
  }
}

function limbs(pen: Pen, skin: string, boots: string): void {
  pair(pen, skin, 'M6 320L72 308Q112 368 98 412L94 446H50Q46 392 6 360Z');
  pair(pen, boots, 'M40 424L104 414L96 470Q128 484 132 508H46Q54 470 40 424Z');
  pair(pen, skin, 'M80 176Q140 176 150 240Q176 270 172 318L136 324Q116 296 112 262L78 236Z');
  pair(pen, boots, 'M120 286L168 268L176 310L134 320Z');
}

function fists(pen: Pen, skin: string): void {
  pair(pen, skin, 'M132 322Q156 306 178 318Q188 342 170 356Q146 362 134 348Z');
}

const raider: Body = (pen, tint) => {
  limbs(pen, tint, LEATHER);
  carve(pen, mix(LEATHER, tint, 0.2), 'M-90 170Q0 140 90 170Q94 240 68 312H-68Q-94 240-90 170Z');
  carve(pen, '#743428', 'M-68 305H68L92 378L52 368L34 410L4 384L-26 414L-48 370L-92 382Z');
  carve(pen, '#4c3320', 'M-84 186L-62 168L70 286L52 304Z', 6);
  carve(pen, '#4c3320', box(-72, 294, 144, 26), 6);
  carve(pen, GOLD, oval(0, 307, 19), 6);
  pair(
    pen,
    '#85878a',
    'M62 166Q84 150 104 154L134 124L128 166Q146 184 150 214Q112 200 86 222Q64 200 62 166Z',
  );
  carve(pen, LEATHER, 'M-160 410L-146 408L-172 110L-186 112Z');
  carve(pen, STEEL, 'M-172 134Q-210 134-228 102Q-264 170-220 232Q-206 192-166 188L-136 158Z');
  fists(pen, tint);
};

const knight: Body = (pen, tint) => {
  const cloth = mix(tint, '#7c1c1c', 0.7);
  carve(pen, mix(cloth, '#000000', 0.4), 'M-96 170H96Q150 330 164 480L90 466L0 484L-90 466L-164 480Z');
  limbs(pen, mix(tint, '#000000', 0.25), tint);
  pair(pen, tint, oval(74, 408, 30, 22));
  pair(pen, tint, 'M3 152Q50 152 90 170Q96 240 66 306H3Z');
  pair(pen, tint, 'M20 310H70L98 366L40 378Z');
  carve(pen, cloth, 'M-34 306H34L30 420L0 446L-30 420Z');
  carve(pen, GOLD, box(-70, 296, 140, 18), 6);
  pair(pen, tint, 'M60 162Q130 130 156 216Q112 202 86 224Q62 200 60 162Z');
  carve(pen, '#d5dae0', 'M-170 300L-186 80L-174 44L-156 78L-144 298Z');
  carve(pen, GOLD, 'M-200 300L-114 294L-112 310L-146 314L-142 382L-160 384L-164 314L-198 316Z');
  fists(pen, tint);
  carve(pen, STEEL, 'M84 262L150 242L216 262Q220 370 150 424Q80 370 84 262Z');
  carve(pen, cloth, 'M100 274L150 259L200 274Q200 360 150 402Q100 360 100 274Z', 5);
  carve(pen, GOLD, 'M150 286L174 326L150 368L126 326Z', 5);
};

const sorcerer: Body = (pen, tint) => {
  const cloth = mix(tint, '#2c1838', 0.62);
  pair(pen, '#8a2430', 'M20 176L126 74Q116 140 92 186Z');
  carve(pen, cloth, 'M-86 170Q0 146 86 170Q76 330 134 506L70 496L0 508L-70 496L-134 506Q-76 330-86 170Z');
  pair(pen, mix(cloth, '#000000', 0.25), 'M44 320Q70 420 72 496L44 500Q52 410 44 320Z');
  carve(pen, mix(tint, '#8a2430', 0.7), 'M-40 170H40L20 300L32 502L0 508L-32 502L-20 300Z');
  carve(pen, GOLD, 'M-66 290Q0 306 66 290V306Q0 324-66 306Z', 6);
  pair(pen, cloth, 'M76 170Q130 176 142 250L170 296Q156 370 128 404Q84 330 72 240Z');
  carve(pen, GOLD, 'M0 214L18 240L0 268L-18 240Z', 6);
  carve(pen, LEATHER, 'M-180 508H-166L-164 130L-146 92H-200L-180 130Z');
  carve(pen, mix(tint, '#7dffe0', 0.7), oval(-173, 76, 25));
  pair(pen, tint, oval(170, 300, 19, 23));
};

const fiend: Body = (pen, tint) => {
  const dark = mix(tint, '#140808', 0.55);
  pair(pen, dark, 'M70 190L190 30Q256 120 254 290Q232 240 204 262Q186 220 150 250Z');
  pair(pen, tint, 'M70 184L190 24L236 200L190 62L96 200Z');
  brute(pen, tint);
};

const brute: Body = (pen, tint) => {
  limbs(pen, tint, mix(tint, '#140808', 0.45));
  carve(pen, tint, 'M-88 190H88Q90 270 66 322H-66Q-90 270-88 190Z');
  pair(pen, tint, 'M3 156Q56 150 96 176Q96 236 50 242Q14 244 3 230Z');
  pair(pen, tint, 'M3 248H44L42 274H3ZM3 281H41L36 306H3Z');
  pair(pen, tint, 'M84 166Q142 156 150 226Q116 232 96 212Z');
  carve(pen, '#5a3a24', 'M-70 310H70L84 356L44 352L26 420L0 402L-26 420L-44 352L-84 356Z');
  pair(pen, tint, 'M132 320L178 312L198 378L174 352L172 392L154 356L138 386Z');
};

const prowler: Body = (pen, tint) => {
  const cloth = mix(tint, '#1c1a22', 0.5);
  carve(
    pen,
    mix(cloth, '#000000', 0.35),
    'M-90 170H90Q140 300 150 450L100 428L60 456H-60L-100 428L-150 450Z',
  );
  pen.scale(0.88, 1);
  limbs(pen, cloth, '#4c3626');
  carve(pen, cloth, 'M-88 172Q0 146 88 172Q84 250 62 312L80 376L0 352L-80 376L-62 312Q-84 250-88 172Z');
  pair(pen, LEATHER, 'M60 172L78 182L-50 304L-64 290Z');
  carve(pen, '#8a2c28', box(-66, 294, 132, 22), 6);
  carve(pen, tint, 'M-104 186Q-70 140 0 146Q70 140 104 186Q40 200 0 238Q-40 200-104 186Z');
  fists(pen, '#c89c78');
};

const cutthroat: Body = (pen, tint) => {
  prowler(pen, tint);
  pair(pen, '#d5dae0', 'M152 358L176 350Q214 410 206 480Q184 420 152 358Z');
};

const archer: Body = (pen, tint) => {
  prowler(pen, tint);
  carve(pen, '#d8cfb8', box(-124, 130, 5, 366), 2);
  carve(pen, '#a87440', 'M-118 120Q-276 312-118 504Q-226 312-118 120Z');
};

const bones: Body = (pen, tint) => {
  pair(pen, tint, 'M34 334H56L70 408H48ZM50 428H70L66 490H52ZM46 494H72L102 510H44Z');
  pair(pen, tint, 'M84 188L104 182L134 256L116 264ZM122 278L138 270L164 318L150 326Z');
  for (const joint of [oval(60, 418, 15), oval(94, 184, 18), oval(128, 268, 13)]) pair(pen, tint, joint);
  for (let y = 170; y < 310; y += 20) carve(pen, tint, box(-10, y, 20, 18), 4);
  pair(pen, tint, 'M4 310Q40 286 64 304Q62 344 8 358Z');
  for (const [rib, reach] of [80, 76, 72, 58].entries())
    pair(pen, tint, `M8 ${178 + rib * 24}q${reach - 16}-14 ${reach - 8} 22q-${reach / 2}-18 ${8 - reach}-7Z`);
  carve(pen, '#a08a74', 'M-168 304Q-204 200-176 92Q-150 200-146 302Z');
  carve(pen, LEATHER, 'M-190 302H-124V316H-148V378H-166V316H-190Z');
  fists(pen, tint);
  carve(pen, STEEL, oval(156, 318, 62));
  carve(pen, LEATHER, oval(156, 318, 50), 5);
  carve(pen, STEEL, oval(156, 318, 16), 5);
};

/** A body, and the icon that is its head. */
type Build = readonly [Body, string];

/** Each is `figure`, or `figure:head` where another icon makes a better head than the figure's own. */
function wearing(body: Body, figures: string): [string, Build][] {
  return figures.split(' ').map((entry) => {
    const [figure, head = figure] = entry.split(':');
    return [figure, [body, head]];
  });
}

export const BODIES: ReadonlyMap<string, Build> = new Map([
  ...wearing(raider, 'goblin goblin-head orc-head lizardman dread-skull'),
  ...wearing(raider, 'swordwoman:barbarian brute:warlord-helmet'),
  ...wearing(knight, 'black-knight-helm overlord-helm swordman:barbute'),
  ...wearing(
    sorcerer,
    'cultist:hood warlock-hood medusa-head vampire-dracula crowned-skull hooded-figure:cowled',
  ),
  ...wearing(cutthroat, 'bandit hooded-assassin:hood ninja-heroic-stance:ninja-mask'),
  ...wearing(archer, 'bowman:cowled'),
  ...wearing(bones, 'skeleton:death-skull'),
  ...wearing(brute, 'ogre fish-monster mummy-head oni minotaur:bull caveman:dwarf-face'),
  ...wearing(fiend, 'devil-mask daemon-skull'),
]);
