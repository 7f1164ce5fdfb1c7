// What a prop does to the floor that it stands on.
import type { Prop } from '../../../rules/view.ts';
import { box, fill, glow, hash, mix, oval, type Pen, stroke } from '../../art/paint.ts';
import { raised, stain } from './masonry.ts';

function ring(points: number, place: (point: number) => readonly [turns: number, radius: number]): string {
  const corners = Array.from({ length: points }, (_, point) => {
    const [turns, radius] = place(point);
    return [Math.cos, Math.sin].map((wave) => 256 + wave(turns * Math.PI * 2) * radius);
  });
  return `M${corners.join('L')}`;
}

function sigil(pen: Pen, colour: string, points: number): void {
  glow(pen, colour, 0.5, [256, 256, 250]);
  const star = ring(points + 1, (point) => [(point * 2) / points, 176]);
  stroke(pen, mix(colour, '#ffffff', 0.3), 10, oval(256, 256, 210) + oval(256, 256, 178) + star);
}

function pit(pen: Pen): void {
  const edge = (inset: number): string =>
    `${ring(22, (point) => [point / 22, 205 + hash(point) * 36 - inset])}z`;
  raised(pen, '#8a7c68', edge(0));
  for (let deep = 0; deep < 5; deep++) fill(pen, mix('#3a2c24', '#030101', deep / 4), edge(12 + deep * 13));
}

function chute(pen: Pen): void {
  raised(pen, '#9a7040', box(40, 40, 432, 432));
  for (let deep = 0; deep < 6; deep++) {
    const edge = 70 + deep * 18;
    fill(pen, mix('#2c2a2c', '#000000', deep / 5), box(edge, edge, 512 - edge * 2, 512 - edge * 2));
  }
}

function spinner(pen: Pen): void {
  raised(pen, '#2b3436', oval(256, 256, 222));
  stroke(pen, '#c79c4a', 12, oval(256, 256, 214));
  for (let arm = 0; arm < 4; arm++) {
    const curl = ring(24, (point) => [arm / 4 + point / 44, point * 8.4]);
    stroke(pen, '#6fe0c0', 16, curl);
  }
}

export const DECALS: Partial<Record<Prop, { paint(pen: Pen): void; shines?: true }>> = {
  pit: { paint: pit },
  chute: { paint: chute },
  spinner: { paint: spinner, shines: true },
  teleporter: { paint: (pen) => sigil(pen, '#9a6bff', 7), shines: true },
  boss: { paint: (pen) => sigil(pen, '#e8281c', 5), shines: true },
  guardian: { paint: (pen) => sigil(pen, '#e8281c', 7), shines: true },
  lair: { paint: (pen) => stain(pen, '#5c0a08', 3, 120, 400) },
};
