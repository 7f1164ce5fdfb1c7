// The clothes and hats that a class can name.
import { fill, glow, mix, oval, type Pen, stroke } from '../paint.ts';
import type { Appearance } from './appearance.ts';
import { bothSides, form } from './brush.ts';

type Garment = (pen: Pen, appearance: Appearance) => void;

const STEEL = '#9ca4b0';
const GOLD = '#dcaa40';
const SHOULDERS = 'M-250 540Q-240 430-66 396Q0 470 66 396Q240 430 250 540Z';

function metal(pen: Pen, colour: string, outline: string, gleam: readonly [number, number]): void {
  form(pen, colour, outline, () => glow(pen, '#ffffff', 0.8, [...gleam, 30, 44]));
}

function jewel(pen: Pen, colour: string, y: number, radius: number): void {
  form(pen, GOLD, oval(0, y, radius + 6));
  fill(pen, colour, oval(0, y, radius));
  glow(pen, '#ffffff', 0.9, [-radius / 3, y - radius / 3, radius * 0.6]);
}

const robe: Garment = (pen, { tint }) => {
  form(pen, mix(tint, '#201028', 0.45), SHOULDERS);
  bothSides(pen, () =>
    form(pen, mix(tint, '#f0e0b0', 0.3), 'M62 384L104 400Q80 470 14 530H-8Q50 450 62 384Z'),
  );
  jewel(pen, '#40b8d8', 476, 12);
};

const vestments: Garment = (pen, { tint }) => {
  form(pen, '#dcd4c0', SHOULDERS);
  bothSides(pen, () =>
    form(pen, mix(tint, '#602010', 0.25), 'M64 392L128 410L104 540H48Z', () =>
      stroke(pen, '#fff0c0', 6, 'M84 450v44M68 466h32'),
    ),
  );
};

const plate: Garment = (pen, { tint }) => {
  form(pen, mix(tint, '#201018', 0.4), SHOULDERS);
  metal(pen, STEEL, 'M-78 388Q0 450 78 388L96 440Q0 510-96 440Z', [-40, 440]);
  bothSides(pen, () => {
    metal(pen, STEEL, 'M112 416Q230 390 262 540H150Q118 480 112 416Z', [170, 440]);
    stroke(pen, GOLD, 7, 'M116 420Q122 482 154 540');
  });
};

const leathers: Garment = (pen, { tint }) => {
  form(pen, '#5c3c26', SHOULDERS);
  form(
    pen,
    mix(tint, '#101418', 0.5),
    'M-150 420L-70 384Q0 440 70 384L150 420Q80 500 0 506Q-80 500-150 420Z',
  );
  jewel(pen, '#b8bcc4', 470, 9);
};

const helm: Garment = (pen, { hasHornedHelms, random }) => {
  if (hasHornedHelms || random(12) < 0.25)
    bothSides(pen, () => form(pen, '#e8d8b0', 'M96 170Q190 160 176 40Q156 112 80 116Z'));
  metal(pen, STEEL, 'M-118 204Q-124 80 0 52Q124 80 118 204Q0 176-118 204Z', [-44, 116]);
  form(pen, '#a87c3c', 'M-121 176Q0 146 121 176V208Q0 180-121 208Z');
  form(pen, '#a87c3c', `M-11 54H11V${random(13) < 0.5 ? 256 : 196}l-11 12l-11-12Z`);
  for (const x of [-96, -52, 52, 96]) fill(pen, '#f0e0b0', oval(x, 176 + (x * x) / 800, 4.5));
};

const hood: Garment = (pen, { tint }) =>
  form(
    pen,
    mix(tint, '#101418', 0.5),
    'M0 40Q150 80 150 270Q160 380 60 440Q124 330 98 220Q70 160 0 146Q-70 160-98 220Q-124 330-60 440Q-160 380-150 270Q-150 80 0 40Z',
  );

const pointedHat: Garment = (pen, { tint }) => {
  const felt = mix(tint, '#201040', 0.45);
  form(pen, felt, 'M-206 186Q-120 120 0 120Q120 120 206 186Q110 196 0 176Q-110 196-206 186Z');
  form(pen, felt, 'M-104 146Q-70 50-10 14Q70-8 140 50Q84 36 66 56Q92 100 104 146Q0 128-104 146Z');
  form(pen, GOLD, 'M-96 122Q0 104 97 122L104 146Q0 128-104 146Z');
};

const circlet: Garment = (pen) => {
  form(pen, GOLD, 'M-112 176Q0 150 112 176V192Q0 166-112 192Z');
  jewel(pen, '#f8f4e0', 170, 10);
};

const mitre: Garment = (pen, { tint }) => {
  form(pen, '#e8e0d0', 'M-104 184Q-140 80 0 6Q140 80 104 184Q0 160-104 184Z', () => {
    stroke(pen, mix(tint, '#401030', 0.3), 34, 'M0 0V170M-110 168Q0 144 110 168');
    stroke(pen, GOLD, 8, 'M0 50V130M-28 82H28');
  });
};

const kabuto: Garment = (pen, { tint }) => {
  const lacquer = mix(tint, '#200808', 0.35);
  bothSides(pen, () => {
    for (const y of [270, 228, 186])
      form(pen, lacquer, `M104 ${y - 20}L${y * 0.36 + 76} ${y + 10}l14 46L108 ${y + 34}Z`);
  });
  metal(pen, '#3c3840', 'M-120 190Q-124 64 0 62Q124 64 120 190Z', [-48, 110]);
  form(pen, lacquer, 'M-140 204Q0 130 140 204Q0 180-140 204Z');
  form(pen, GOLD, 'M0 166Q-110 130-96 14Q-70 110 0 122Q70 110 96 14Q110 130 0 166Z');
};

const coronet: Garment = (pen) => {
  metal(
    pen,
    GOLD,
    'M-110 184L-126 84L-80 128L-58 62L-28 118L0 40L28 118L58 62L80 128L126 84L110 184Q0 156-110 184Z',
    [-44, 130],
  );
  jewel(pen, '#d02838', 140, 12);
};

const mask: Garment = (pen, { tint }) => {
  const cloth = mix(tint, '#0c0c14', 0.62);
  form(pen, cloth, 'M-114 262Q-50 282 0 264Q50 282 114 262Q116 380 0 420Q-116 380-114 262Z');
  form(pen, cloth, 'M-116 270Q-146 70 0 68Q146 70 116 270L96 212Q0 196-96 212Z');
  form(pen, '#a02828', 'M-121 164Q0 142 121 164V192Q0 170-121 192Z');
};

export const GARMENTS = {
  ...{ robe, vestments, plate, leathers },
  ...{ helm, hood, pointedHat, circlet, mitre, kabuto, coronet, mask },
};
