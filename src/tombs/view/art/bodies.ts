// Many of the best icons are only heads. These bodies let them stand in a corridor.
import { box, hash, mix, oval, type Pen, rgbOf, stroke } from './paint.ts';
import { carve } from './sculpt.ts';

/** Paints around x = 0, with the neck at y = 170. */
export type Body = (pen: Pen, tint: string) => void;

const STEEL = '#a9b0b8';
const LEATHER = '#7a5233';
const GOLD = '#d9a944';

const CLOTHS = ['#8a2430', '#27487c', '#2c5c3c', '#5c2c74', '#8c6420', '#30303a'];
const STAFF_HEADS = [
  oval(-173, 76, 25),
  'M-173 16L-150 66L-173 104L-196 66Z',
  'M-190 30A38 38 0 1 0-146 40A26 26 0 1 1-190 30Z',
];
/** An axe, a spear, a cleaver and a spiked club, each on the same haft. */
const BLADES = [
  'M-172 134Q-210 134-228 102Q-264 170-220 232Q-206 192-166 188L-136 158Z',
  'M-186 10Q-210 90-196 110L-218 132L-178 124L-140 126L-162 108Q-154 80-186 10Z',
  'M-170 290L-214 270Q-240 160-196 60L-186 96L-166 84L-148 288Z',
  'M-180 70L-168 100L-138 94L-152 122L-128 142L-156 150L-154 182L-178 164L-202 184L-202 152L-230 144L-206 124L-220 96L-192 100Z',
];

/** Monsters that share a figure differ in tint, so choosing by tint varies their gear too. */
function choose<Choice>(tint: string, random: number, choices: readonly Choice[]): Choice {
  const [red, green, blue] = rgbOf(tint);
  return choices[Math.floor(hash(red + random * 256, green, blue) * choices.length)];
}

export function pair(pen: Pen, colour: string, outline: string): void {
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

function claws(pen: Pen, skin: string): void {
  pair(pen, skin, 'M132 320L178 312L198 378L174 352L172 392L154 356L138 386Z');
}

export const raider: Body = (pen, tint) => {
  limbs(pen, tint, LEATHER);
  carve(pen, mix(LEATHER, tint, 0.2), 'M-90 170Q0 140 90 170Q94 240 68 312H-68Q-94 240-90 170Z');
  carve(pen, choose(tint, 1, CLOTHS), 'M-68 305H68L92 378L52 368L34 410L4 384L-26 414L-48 370L-92 382Z');
  carve(pen, '#4c3320', 'M-84 186L-62 168L70 286L52 304Z', 6);
  carve(pen, '#4c3320', box(-72, 294, 144, 26), 6);
  carve(pen, GOLD, oval(0, 307, 19), 6);
  pair(
    pen,
    '#85878a',
    'M62 166Q84 150 104 154L134 124L128 166Q146 184 150 214Q112 200 86 222Q64 200 62 166Z',
  );
  carve(pen, LEATHER, 'M-160 410L-146 408L-172 110L-186 112Z');
  carve(pen, STEEL, choose(tint, 0, BLADES));
  fists(pen, tint);
};

export const knight: Body = (pen, tint) => {
  const cloth = mix(tint, choose(tint, 1, CLOTHS), 0.85);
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

export function robes(pen: Pen, stole: string, cloth: string, belt: string): void {
  carve(pen, cloth, 'M-86 170Q0 146 86 170Q76 330 134 506L70 496L0 508L-70 496L-134 506Q-76 330-86 170Z');
  pair(pen, mix(cloth, '#000000', 0.25), 'M44 320Q70 420 72 496L44 500Q52 410 44 320Z');
  carve(pen, stole, 'M-40 170H40L20 300L32 502L0 508L-32 502L-20 300Z');
  carve(pen, belt, 'M-66 290Q0 306 66 290V306Q0 324-66 306Z', 6);
  pair(pen, cloth, 'M76 170Q130 176 142 250L170 296Q156 370 128 404Q84 330 72 240Z');
}

export const sorcerer: Body = (pen, tint) => {
  const trim = choose(tint, 1, CLOTHS);
  if (choose(tint, 2, [true, true, false])) pair(pen, trim, 'M20 176L126 74Q116 140 92 186Z');
  robes(pen, mix(tint, trim, 0.7), mix(tint, '#241830', 0.5), GOLD);
  carve(pen, GOLD, 'M0 214L18 240L0 268L-18 240Z', 6);
  carve(pen, LEATHER, 'M-180 508H-166L-164 130L-146 92H-200L-180 130Z');
  carve(pen, mix(tint, '#d8fff4', 0.6), choose(tint, 3, STAFF_HEADS));
  pair(pen, tint, oval(170, 300, 19, 23));
};

export const fiend: Body = (pen, tint) => {
  const dark = mix(tint, '#140808', 0.55);
  pair(pen, dark, 'M70 190L190 30Q256 120 254 290Q232 240 204 262Q186 220 150 250Z');
  pair(pen, tint, 'M70 184L190 24L236 200L190 62L96 200Z');
  brute(pen, tint);
};

export const brute: Body = (pen, tint) => {
  limbs(pen, tint, mix(tint, '#140808', 0.45));
  carve(pen, tint, 'M-88 190H88Q90 270 66 322H-66Q-90 270-88 190Z');
  pair(pen, tint, 'M3 156Q56 150 96 176Q96 236 50 242Q14 244 3 230Z');
  pair(pen, tint, 'M3 248H44L42 274H3ZM3 281H41L36 306H3Z');
  pair(pen, tint, 'M84 166Q142 156 150 226Q116 232 96 212Z');
  carve(pen, '#5a3a24', 'M-70 310H70L84 356L44 352L26 420L0 402L-26 420L-44 352L-84 356Z');
  claws(pen, tint);
};

const fourLegged: Body = (pen, tint) => {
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

export const cutthroat: Body = (pen, tint) => {
  fourLegged(pen, tint);
  pair(pen, '#d5dae0', 'M152 358L176 350Q214 410 206 480Q184 420 152 358Z');
};

export const archer: Body = (pen, tint) => {
  fourLegged(pen, tint);
  carve(pen, '#d8cfb8', box(-124, 130, 5, 366), 2);
  carve(pen, '#a87440', 'M-118 120Q-276 312-118 504Q-226 312-118 120Z');
};

export const bones: Body = (pen, tint) => {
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

export const wanderer: Body = (pen, tint) => {
  robes(pen, tint, mix(tint, '#201820', 0.35), LEATHER);
  carve(
    pen,
    LEATHER,
    'M-180 508H-166L-162 150Q-120 100-150 66Q-200 40-214 96Q-180 70-158 88Q-150 110-180 146Z',
  );
  pair(pen, '#c89c78', oval(170, 300, 19, 23));
};

export const reaper: Body = (pen, tint) => {
  const cloth = mix(tint, '#14101c', 0.72);
  robes(pen, cloth, cloth, STEEL);
  carve(pen, cloth, 'M0 24Q84 70 88 190L0 216L-88 190Q-84 70 0 24Z');
  carve(pen, '#0c080c', oval(0, 126, 52, 64));
  carve(pen, LEATHER, box(-180, 20, 14, 488));
  carve(pen, '#d5dae0', 'M-166 10Q-262 40-250 230Q-226 90-166 66Z');
  pair(pen, tint, oval(170, 300, 19, 23));
};

export const corpse: Body = (pen, tint) => {
  const rags = mix(tint, '#3c3040', 0.7);
  pen.transform(0.92, 0, -0.07, 1, 26, 0);
  limbs(pen, tint, mix(tint, '#281818', 0.3));
  carve(
    pen,
    rags,
    'M-92 176Q0 140 96 168L112 230L80 222L72 330L96 410L56 384L36 420L4 360L-30 430L-50 388L-92 404L-68 310L-78 226L-124 240Z',
  );
  carve(pen, '#481418', 'M-44 200L10 214L24 280L-20 300L-52 262Z', 4);
  for (const y of [222, 244, 266]) carve(pen, '#d8ccb0', `M-46 ${y}q30-10 60 4v10q-30-12-60-4z`, 3);
  claws(pen, tint);
};

export const swathed: Body = (pen, tint) => {
  pen.scale(0.88, 1);
  limbs(pen, tint, tint);
  carve(pen, tint, 'M-92 176Q0 140 92 176L66 300L80 370H-80L-66 300Z');
  claws(pen, tint);
  pen.globalCompositeOperation = 'source-atop';
  for (let y = 170; y < 510; y += 15)
    stroke(pen, '#281808b0', 3.5, `M-220 ${y}L220 ${y + (hash(y) - 0.5) * 90}`);
  pen.globalCompositeOperation = 'source-over';
  pair(pen, tint, 'M128 290Q104 370 124 440L136 420Q122 360 142 300Z');
};

export const sexton: Body = (pen, tint) => {
  const coat = mix(tint, '#241c18', 0.75);
  carve(pen, coat, 'M-100 170H100Q150 330 150 490L110 456L80 494H-80L-110 456L-150 490Q-150 330-100 170Z');
  pen.save();
  corpse(pen, tint);
  pen.restore();
  pair(pen, coat, 'M40 150L130 170L156 260L110 250L96 400L60 340Z');
  carve(pen, LEATHER, 'M-172 500H-156L-166 70H-182Z');
  carve(pen, STEEL, 'M-256 130Q-190 10-70 96Q-176 62-256 130Z');
  carve(pen, tint, oval(-166, 322, 22));
  carve(pen, '#4a4c52', 'M150 380L160 356H176L186 380L196 390V456H140V390Z');
  carve(pen, '#ffe890', box(150, 394, 36, 52), 3);
};

export const headsman: Body = (pen, tint) => {
  brute(pen, mix(tint, '#c89c78', 0.6));
  carve(pen, tint, 'M-96 176Q0 130 96 176L0 236Z');
  carve(pen, LEATHER, box(-176, 60, 16, 448));
  carve(pen, STEEL, 'M-166 100Q-206 96-226 50Q-290 140-226 230Q-206 176-166 170Z');
};
