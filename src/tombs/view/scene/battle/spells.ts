import { fade, fill, glow, hash, oval, type Pen, stroke } from '../../art/paint.ts';
import type { Hue } from './types.ts';

/** Paints within about 100 units of the origin. `time` runs from 0 to 1, and `random` varies the details. */
type Spell = (pen: Pen, time: number, random: (first: number, second: number) => number) => void;

export const HUES: Record<Hue, string> = {
  fire: '#ff7a24',
  cold: '#7fd0ff',
  shock: '#ffe95c',
  poison: '#84dc3c',
  holy: '#fff0b4',
  arcane: '#b87cff',
  healing: '#70f090',
  blessing: '#8cc8ff',
  curse: '#d04890',
};

const fire: Spell = (pen, time, random) => {
  for (let flame = 0; flame < 14; flame++) {
    const [x, y] = [(random(flame, 0) - 0.5) * 150 * (1 - time / 3), 100 - time * random(flame, 1) * 130];
    const half = (9 + random(flame, 2) * 13) * (1.2 - time / 2);
    const [tall, sway] = [half * 7, Math.sin(time * 9 + flame) * half];
    const left = `C${x - half * 2} ${y - tall * 0.3} ${x + sway} ${y - tall * 0.6} ${x - sway} ${y - tall}`;
    const right = `C${x + sway + half} ${y - tall * 0.6} ${x + half * 2} ${y - tall * 0.2} ${x} ${y}`;
    const heat = fade(pen, y - tall, y, '#c8200840', '#f0601090', '#ffb030a0', '#ffb03000');
    fill(pen, heat, `M${x} ${y}${left}${right}`);
    fill(pen, '#ffd070', oval(x + sway, y - tall - time * 50, 1.4));
  }
};

const cold: Spell = (pen, time, random) => {
  for (let shard = 0; shard < 14; shard++) {
    pen.rotate(0.3 + random(shard, 0) * 0.4);
    const [from, length] = [time ** 0.5 * 50 * random(shard, 1), 30 + random(shard, 2) * 44];
    fill(
      pen,
      shard % 2 ? '#d8f4ffd0' : '#58a8f0b0',
      `M${from} 0l${length * 0.3} -6L${from + length} 0l${-length * 0.7} 6z`,
    );
  }
};

const shock: Spell = (pen, time, random) => {
  for (let bolt = 0; bolt < 2; bolt++) {
    const strike = bolt + Math.floor(time * 3) * 2;
    const bends = Array.from({ length: 10 }, (_, at) => [(random(strike, at) - 0.5) * 60, at * 30 - 200]);
    stroke(pen, '#ffe95c60', 9, `M${bends.join('L')}`);
    stroke(pen, '#ffffff', 2.5, `M${bends.join('L')}`);
  }
};

const poison: Spell = (pen, time, random) => {
  for (let bubble = 0; bubble < 16; bubble++) {
    const [x, y] = [(random(bubble, 0) - 0.5) * 150, 70 - random(bubble, 1) * 90 - time * 70];
    const outline = oval(x, y, (4 + random(bubble, 2) * 15) * (0.5 + time));
    fill(pen, '#4a9a1c60', outline);
    stroke(pen, '#b4f06490', 1.5, outline);
  }
};

const holy: Spell = (pen, time, random) => {
  glow(pen, HUES.holy, 0.7, [0, -40, 36, 170]);
  for (let star = 0; star < 12; star++) {
    const [x, y] = [(random(star, 0) - 0.5) * 150, 80 - random(star, 1) * 140 - time * 50];
    fill(pen, '#fff8dc', `M${x} ${y - 10}q0 10 10 10q-10 0-10 10q0-10-10-10q10 0 10-10`);
  }
};

const arcane: Spell = (pen, time) => {
  const radius = 40 + time ** 0.5 * 50;
  pen.rotate(time * 2);
  const points = Array.from({ length: 7 }, (_, at) =>
    [Math.cos, Math.sin].map((wave) => wave((at * 6 * Math.PI) / 7) * radius * 0.85),
  );
  const sigil = `M${points.join('L')}z${oval(0, 0, radius)}${oval(0, 0, radius * 0.85)}`;
  stroke(pen, '#9a58ff60', 7, sigil);
  stroke(pen, '#e8d4ff', 1.6, sigil);
};

const healing: Spell = (pen, time, random) => {
  for (let cross = 0; cross < 14; cross++) {
    const [x, y, arm] = [
      (random(cross, 0) - 0.5) * 190,
      80 - random(cross, 1) * 90 - time * 90,
      3 + random(cross, 2) * 6,
    ];
    stroke(pen, '#a8ffc0', arm * 0.6, `M${x - arm} ${y}h${arm * 2}M${x} ${y - arm}v${arm * 2}`);
  }
};

/** Chevrons that climb for a blessing, and sink for a curse. */
function chevrons(colour: string, way: number): Spell {
  return (pen, time) => {
    for (const x of [-60, 0, 60]) {
      for (let rank = 0; rank < 3; rank++)
        stroke(
          pen,
          colour,
          5 - rank * 1.5,
          `M${x - 16} ${way * (time * 90 - rank * 20 - 20 - Math.abs(x) / 3)}l16 ${way * 13}l16 ${way * -13}`,
        );
    }
  };
}

const SPELLS: Record<Hue, Spell> = {
  ...{ fire, cold, shock, poison, holy, arcane, healing },
  blessing: chevrons('#c0e4ff', -1),
  curse: chevrons('#ff80b8', 1),
};

export function paintSpell(pen: Pen, hue: Hue, time: number, seed: number): void {
  pen.globalCompositeOperation = 'lighter';
  glow(pen, HUES[hue], 0.45, [0, 0, 95]);
  SPELLS[hue](pen, time, (first, second) => hash(seed, first, second));
}
