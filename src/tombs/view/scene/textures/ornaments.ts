// What hangs on a wall here and there. Each paints around x = 0.
import { outlineOf } from '../../art/figures.ts';
import { box, fade, fill, GRID, glow, hash, oval, type Pen, stroke } from '../../art/paint.ts';
import { raised } from './masonry.ts';

const IRON = '#5d6066';

function emblem(pen: Pen, figure: string, colour: string, x: number, y: number, size: number): void {
  pen.save();
  pen.transform(size / GRID, 0, 0, size / GRID, x - size / 2, y - size / 2);
  stroke(pen, '#000000a0', 30, outlineOf(figure));
  fill(pen, colour, outlineOf(figure));
  pen.restore();
}

export function ossuary(pen: Pen): void {
  for (const top of [120, 280]) {
    raised(pen, '#120d09', `M-170 ${top + 100}v-60q170-80 340 0v60z`);
    for (let skull = 0; skull < 5; skull++) {
      const size = 52 + hash(top, skull) * 14;
      if (hash(skull, top) < 0.85)
        emblem(pen, 'death-skull', '#bfb08e', skull * 62 - 124, top + 101 - size / 2, size);
    }
    raised(pen, '#85765c', box(-184, top + 100, 368, 14));
  }
}

export function shackles(pen: Pen): void {
  raised(pen, '#06080c', box(-70, 84, 140, 96));
  for (const x of [-48, -16, 16, 48]) fill(pen, IRON, box(x - 4, 84, 8, 96));
  for (const x of [-130, 130]) {
    glow(pen, '#5a2a12', 0.6, [x, 320, 30, 130]);
    raised(pen, IRON, box(x - 16, 190, 32, 32));
    const links = [0, 1, 2, 3, 4].map((link) => oval(x, 218 + link * 22, link % 2 ? 2 : 9, 14));
    const chain = links.join('') + oval(x, 342, 22);
    stroke(pen, '#000000c0', 11, chain);
    stroke(pen, '#8a8d92', 5, chain);
  }
}

export function banner(pen: Pen): void {
  raised(pen, fade(pen, 70, 400, '#8e2028', '#5e1219'), 'M-88 76H88V396L0 346L-88 396z');
  for (const x of [-52, 8, 58]) glow(pen, '#1c0407', 0.4, [x, 220, 14, 160]);
  stroke(pen, '#cfa348', 4, 'M-74 92H74V370L0 328L-74 370z');
  emblem(pen, 'griffin-symbol', '#d8ac50', 0, 205, 124);
  raised(pen, '#a8823a', box(-110, 66, 220, 12));
}

export function roots(pen: Pen): void {
  for (let root = 0; root < 8; root++) {
    let [x, y] = [root * 52 - 190, 0];
    for (let width = 12; width > 1; width -= 2) {
      const [across, down] = [(hash(root, width) - 0.5) * 56, 20 + hash(width, root) * 50];
      const bend = `M${x} ${y}q${across} ${down / 2} ${across / 2} ${down}`;
      stroke(pen, '#00000060', width + 5, bend);
      stroke(pen, '#8d7048', width, bend);
      [x, y] = [x + across / 2, y + down];
    }
  }
  for (let cap = 0; cap < 6; cap++) {
    const [x, y] = [cap * 34 - 90, 440 + hash(cap) * 46];
    stroke(pen, '#b9b592', 6, `M${x} ${y}V512`);
    raised(pen, '#8fd6a0', `M${x - 20} ${y}q20-34 40 0z`);
  }
}

export function sunDisc(pen: Pen): void {
  raised(pen, '#1e4a58', 'M-110 380V190Q-110 110 0 84Q110 110 110 190V380z');
  stroke(pen, '#cfa84e', 5, 'M-96 366V192Q-96 124 0 100Q96 124 96 192V366z');
  for (let ray = 0; ray < 16; ray++) {
    pen.save();
    pen.translate(0, 240);
    pen.rotate((ray * Math.PI) / 8);
    fill(pen, '#d9b356', `M-8 46L0 ${ray % 2 ? 70 : 90}L8 46z`);
    pen.restore();
  }
  raised(pen, '#e4c064', oval(0, 240, 40));
  fill(pen, '#1e4a58', `M-28 240q28-26 56 0q-28 26-56 0z`);
  fill(pen, '#e4c064', oval(0, 240, 8));
}

export function hornedMask(pen: Pen): void {
  raised(pen, '#2a2236', oval(0, 230, 116));
  stroke(pen, '#8d7fa8', 7, oval(0, 230, 106));
  emblem(pen, 'daemon-skull', '#a497b8', 0, 230, 164);
}

export function drain(pen: Pen): void {
  glow(pen, '#1f4a26', 0.85, [0, 420, 74, 170]);
  raised(pen, '#6c7f78', oval(0, 250, 84));
  fill(pen, '#030807', oval(0, 250, 64));
  stroke(pen, '#6a5a48', 8, 'M-36 198V302M0 186V314M36 198V302');
  for (let trickle = 0; trickle < 7; trickle++)
    stroke(pen, '#9fe0d055', 2 + (trickle % 3), `M${trickle * 7 - 21} 312V${400 + hash(trickle) * 160}`);
}

export function sconce(pen: Pen, flame: string): void {
  glow(pen, '#000000', 0.6, [0, 80, 50, 90]);
  raised(pen, '#45464a', 'M-16 236h32v60l-16 20l-16-20z');
  raised(pen, '#6a4626', 'M-10 196h20l-5 90h-10z');
  glow(pen, flame, 0.6, [0, 170, 120]);
  fill(pen, flame, 'M-20 196Q-36 166-12 140Q-12 156-4 156Q-10 126 8 104Q6 134 22 154Q34 176 20 196z');
  fill(pen, '#fff6d8', 'M-10 196Q-18 176 2 152Q2 168 11 178Q14 188 10 196z');
  raised(pen, '#45464a', 'M-26 192h52l-10 20h-32z');
}
