// Whole creatures, for figures whose icons are too thin to look like monsters. Each paints around x = 0.
import { IVORY } from './beasts.ts';
import { type Body, knight, pair, robes } from './bodies.ts';
import { box, fill, hash, mix, oval, type Pen, stroke } from './paint.ts';
import { carve } from './sculpt.ts';

export const widow: Body = (pen, tint) => {
  const dark = mix(tint, '#140c18', 0.55);
  carve(pen, '#d8d4dc', box(-3, 0, 6, 60), 2);
  for (const [knee, height, foot] of [
    [170, 70, 254],
    [204, 160, 226],
    [186, 250, 176],
    [132, 300, 104],
  ]) {
    pair(pen, dark, `M40 300L${knee - 12} ${height}l28 6L60 336Z`);
    pair(
      pen,
      dark,
      `M${knee - 12} ${height}l28-2Q${foot + 26} ${height + 130} ${foot} ${440 + height / 4.4}Q${foot - 6} ${height + 130} ${knee - 12} ${height}Z`,
    );
  }
  carve(pen, tint, oval(0, 168, 118, 132));
  fill(pen, '#a81420', 'M-34 90H34L8 156L34 226H-34L-8 156Z');
  carve(pen, mix(tint, dark, 0.5), oval(0, 326, 76, 62));
  pair(pen, dark, oval(26, 378, 22, 28));
  pair(pen, IVORY, 'M14 398H42Q44 440 8 462Q22 430 14 398Z');
};

export const moth: Body = (pen, tint) => {
  const dark = mix(tint, '#281810', 0.55);
  pair(pen, mix(tint, dark, 0.4), 'M14 260Q150 250 186 330Q170 420 110 470Q90 400 20 350Z');
  pair(pen, tint, 'M16 220Q110 80 252 76Q250 200 196 280Q100 290 16 270Z');
  pair(pen, dark, oval(160, 184, 38, 32));
  pair(pen, '#d89030', oval(160, 184, 16));
  pair(pen, dark, oval(116, 352, 20));
  pair(pen, dark, 'M8 160Q20 80 76 50Q66 120 8 160Z');
  carve(pen, dark, oval(0, 300, 27, 110));
  carve(pen, tint, oval(0, 226, 38, 44));
  carve(pen, dark, oval(0, 176, 28, 24));
};

export const crab: Body = (pen, tint) => {
  const dark = mix(tint, '#200c10', 0.4);
  for (const [knee, height] of [
    [226, 350],
    [196, 384],
    [154, 414],
  ])
    pair(
      pen,
      dark,
      `M80 ${height + 10}L${knee} ${height - 14}Q${knee + 36} ${height + 50} ${knee + 14} 508L${knee - 10} ${height + 20}L80 ${height + 44}Z`,
    );
  pair(pen, dark, 'M110 350L180 310L166 240L206 232L220 330L130 390Z');
  pair(pen, tint, 'M160 256Q104 170 130 96Q146 160 176 168Q204 120 168 44Q280 130 218 250Z');
  pair(pen, dark, 'M24 310V268H44V310Z');
  pair(pen, dark, oval(34, 262, 16));
  carve(
    pen,
    tint,
    'M0 296Q60 290 100 308L128 296L130 326L168 340L146 368Q110 450 0 456Q-110 450-146 368L-168 340L-130 326L-128 296L-100 308Q-60 290 0 296Z',
  );
  pair(pen, dark, 'M2 390L54 370Q52 420 8 446Q26 412 2 390Z');
};

export const toad: Body = (pen, tint) => {
  const dark = mix(tint, '#141008', 0.4);
  pair(pen, dark, 'M150 330Q236 270 250 370Q254 440 216 474L254 506H150Z');
  carve(pen, tint, 'M0 176Q150 176 184 290Q220 460 0 490Q-220 460-184 290Q-150 176 0 176Z');
  carve(pen, mix(tint, '#f0e0a0', 0.55), 'M-140 320Q0 300 140 320Q150 470 0 484Q-150 470-140 320Z', 4);
  carve(pen, '#30080c', 'M-166 300Q0 226 166 300Q0 370-166 300Z', 5);
  carve(pen, '#b84858', 'M-34 300H34Q50 380 8 404Q-36 390-34 300Z', 5);
  pair(pen, tint, 'M132 350Q190 350 176 420L150 476L186 508L144 498L124 512L108 496L72 506L112 468Z');
  pair(pen, tint, oval(90, 188, 44, 38));
  pair(pen, '#140c04', oval(90, 196, 28, 19));
  for (let wart = 0; wart < 6; wart++)
    pair(pen, dark, oval(24 + wart * 25, 226 + wart * wart + (wart % 2) * 14, 6));
};

export const tree: Body = (pen, tint) => {
  const bark = mix(tint, '#5c3c24', 0.7);
  for (let bough = 0; bough < 26; bough++) {
    const angle = hash(bough) * Math.PI;
    const reach = bough < 16 ? 1 : 0.55;
    carve(
      pen,
      mix(tint, '#08140c', hash(bough, 1) * 0.6),
      oval(Math.cos(angle) * 190 * reach, 176 - Math.sin(angle) * 124 * reach, 56, 44),
      5,
    );
  }
  pair(pen, bark, 'M50 250Q140 300 180 250L250 262L208 276L244 330L194 296L190 356L164 306Q110 340 50 310Z');
  pair(pen, bark, 'M10 220L36 110L50 160L130 110L70 230Z');
  carve(
    pen,
    bark,
    'M-78 190Q0 220 78 190Q66 400 120 470L190 508H96L60 480L40 510H-30L-56 480L-100 508H-190L-120 470Q-66 400-78 190Z',
  );
  pair(pen, '#0c0604', 'M10 262L64 232L58 276Z');
  carve(pen, '#0c0604', 'M-48 330L-26 350L-12 318L6 352L24 320L48 336L38 410L20 384L2 420L-18 386L-38 412Z');
};

/** A knight in an empty helmet, on a horse that faces the party. */
export const rider: Body = (pen, tint) => {
  const coat = mix(tint, '#18141c', 0.62);
  pen.save();
  pen.transform(0.8, 0, 0, 0.72, 0, -32);
  knight(pen, tint);
  carve(pen, tint, 'M-46 164V84Q0 34 46 84V164Q0 180-46 164Z');
  fill(pen, '#080406', 'M-36 98H36V114H7V160H-7V114H-36Z');
  pen.restore();
  pair(pen, mix(coat, '#000000', 0.4), 'M56 400H100L92 492H66Z');
  carve(pen, '#7c1c24', 'M-84 268H84Q134 340 130 440L96 420L70 446H-70L-96 420L-130 440Q-134 340-84 268Z');
  pair(pen, coat, 'M8 390H70L58 450L54 488L66 510H16L26 486L22 450Z');
  carve(pen, coat, 'M-46 240H46Q96 350 60 410Q0 430-60 410Q-96 350-46 240Z');
  pair(pen, coat, 'M16 226L42 172L48 240Z');
  carve(
    pen,
    mix(coat, tint, 0.2),
    'M0 210Q52 220 48 276Q30 320 30 366Q0 392-30 366Q-30 320-48 276Q-52 220 0 210Z',
  );
  carve(pen, '#b8bec8', 'M0 196L22 240L12 336H-12L-22 240Z', 5);
  pair(pen, '#080406', oval(15, 360, 6, 9));
};

export const siren: Body = (pen, tint) => {
  const [skin, weed] = [mix(tint, '#e8f0e0', 0.35), mix(tint, '#0c201c', 0.7)];
  carve(pen, weed, 'M0 30Q90 30 96 150Q150 230 120 330L80 280H-80L-120 330Q-150 230-96 150Q-90 30 0 30Z');
  carve(pen, weed, 'M176 400Q110 350 120 270Q170 300 190 346Q210 296 256 280Q256 370 200 404Z');
  carve(
    pen,
    tint,
    'M-52 300H52Q84 360 30 420Q110 470 172 384L204 396Q170 520 20 510Q-130 490-96 390Q-80 340-52 300Z',
  );
  pair(
    pen,
    skin,
    'M56 182Q90 176 104 214L136 250L184 190L178 150L196 172L206 136L210 174L230 156L206 206L146 286Q100 270 62 224Z',
  );
  carve(
    pen,
    skin,
    'M-18 150H18L24 176L68 186Q66 240 40 276L56 316L0 340L-56 316L-40 276Q-66 240-68 186L-24 176Z',
  );
  pair(pen, weed, 'M2 226Q28 196 58 216Q58 256 4 252Z');
  stroke(pen, IVORY, 7, 'M-26 178Q0 212 26 178');
};

function wings(pen: Pen, tint: string): void {
  for (let feather = 0; feather < 8; feather++) {
    const [x, y] = [252 - feather * feather * 2.4, 110 + feather * 42];
    pair(
      pen,
      mix(tint, '#201820', feather * 0.05),
      `M${170 - feather * 14} ${60 + feather * 18}Q${x + 10} ${y - 70} ${x} ${y + 30}Q${x - 60} ${y - 20} ${130 - feather * 12} ${90 + feather * 20}Z`,
    );
  }
  pair(pen, tint, 'M40 210Q80 60 220 16Q200 110 70 260Z');
}

export const angel: Body = (pen, tint) => {
  wings(pen, tint);
  pen.scale(0.8, 1);
  robes(pen, '#a87c30', mix(tint, '#f0e8dc', 0.4), '#d9a944');
  carve(pen, '#d5dae0', 'M-12 320H12V470L0 508L-12 470Z');
  carve(pen, '#d9a944', 'M-8 250H8V304H56V322H-56V304H-8Z');
};

export const harpy: Body = (pen, tint) => {
  const dark = mix(tint, '#201420', 0.55);
  wings(pen, mix(tint, dark, 0.5));
  carve(pen, dark, 'M-30 340H30L60 460L0 440L-60 460Z');
  pair(pen, '#c8a050', 'M38 400H56V462L88 496L56 484L46 510L36 484L8 496L38 462Z');
  pair(pen, dark, 'M0 300H48Q90 350 50 420Q10 390 0 350Z');
  carve(pen, tint, 'M-16 160H16L62 192Q60 250 36 282L48 316L0 346L-48 316L-36 282Q-60 250-62 192Z');
};
