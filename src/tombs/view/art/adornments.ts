// Extras that tell monsters with one figure apart. Each is painted over or behind the finished figure.
import type { Look } from '../../rules/view.ts';
import { fade, fill, glow, hash, mix, oval, type Pen, stroke } from './paint.ts';

/** The top of a head, and how large that head is beside a person's. */
export interface Brow {
  readonly x: number;
  readonly y: number;
  readonly scale: number;
}

type Adornment = (pen: Pen, brow: Brow) => void;

function worn(paint: (pen: Pen) => void): Adornment {
  return (pen, { x, y, scale }) => {
    pen.transform(scale, 0, 0, scale, x, y);
    paint(pen);
  };
}

function inked(pen: Pen, colour: string | CanvasGradient, outline: string): void {
  stroke(pen, '#100a09', 6, outline);
  fill(pen, colour, outline);
}

/** A glow that follows the figure's outline. */
function aura(pen: Pen, colour: string, spread: number): void {
  const { canvas } = pen;
  pen.save();
  pen.resetTransform();
  pen.globalCompositeOperation = 'destination-over';
  pen.shadowColor = colour;
  pen.shadowBlur = canvas.width * spread;
  // Only the shadow lands on the canvas.
  pen.shadowOffsetX = canvas.width;
  pen.drawImage(canvas, -canvas.width, 0);
  pen.restore();
}

/** Colours the figure itself, from the ground up. */
function underlit(pen: Pen, colour: string): void {
  pen.save();
  pen.globalCompositeOperation = 'source-atop';
  pen.fillStyle = fade(pen, 160, 512, `${colour}00`, `${colour}60`);
  pen.fillRect(0, 0, 512, 540);
  pen.restore();
}

/** One tongue of fire, with its root at (x, y). */
function tongue(pen: Pen, x: number, y: number, tall: number, sway: number): void {
  for (const [share, tip, root] of [
    [1, '#c8200890', '#ff8a20'],
    [0.6, '#ffa030c0', '#fff0a8'],
  ] as const) {
    const [half, top] = [tall * share * 0.2, y - tall * share];
    const left = `C${x - half * 2} ${y - half} ${x + sway} ${top + half * 2} ${x - sway} ${top}`;
    const right = `C${x + sway + half} ${top + half * 1.5} ${x + half * 1.8} ${y - half} ${x} ${y}`;
    fill(pen, fade(pen, top, y, tip, root), `M${x} ${y}${left}${right}`);
  }
}

function behind(pen: Pen, paint: () => void): void {
  pen.globalCompositeOperation = 'destination-over';
  paint();
  pen.globalCompositeOperation = 'source-over';
}

function clouds(pen: Pen, colour: string, strength: number): void {
  const cloud = (at: number, y: number): void =>
    glow(pen, colour, strength, [110 + hash(at) * 292, y, 60 + hash(at, 2) * 50, 50]);
  behind(pen, () => {
    for (let at = 0; at < 16; at++) cloud(at, 90 + at * 24);
  });
  for (let at = 20; at < 26; at++) cloud(at, 430 + hash(at, 1) * 50);
}

export const ADORNMENTS: Record<NonNullable<Look['prop']>, Adornment> = {
  crown: worn((pen) => {
    inked(
      pen,
      fade(pen, -56, 18, '#fff2b0', '#c89028', '#4c2c08'),
      'M-44 14L-58-40L-28-14L-18-44L-8-16L0-60L8-16L18-44L28-14L58-40L44 14Q0 26-44 14Z',
    );
    fill(pen, '#30140870', 'M8 19L18-44L28-14L58-40L44 14z');
    glow(pen, '#ffffff', 0.7, [-20, -10, 12, 18]);
    stroke(pen, '#5c3408', 2, 'M-46-4Q0 6 46-4');
    for (const x of [-28, 0, 28]) fill(pen, x ? '#2c8ce0' : '#e0202c', oval(x, 9, 5.5));
  }),
  horns: worn((pen) => {
    for (let side = 0; side < 2; side++) {
      inked(pen, fade(pen, -70, 30, '#fff6dc', '#b8a078', '#40281c'), 'M20 14Q74 6 62-70Q114 22 34 40Z');
      stroke(pen, '#28181070', 2, 'M40 10l12 24M54 0l16 18M62-14l18 8');
      pen.scale(-1, 1);
    }
  }),
  halo: (pen, { x, y, scale }) => {
    aura(pen, '#ffe8a0', 0.05);
    const ring = oval(x, y - 22 * scale, 58 * scale, 14 * scale);
    glow(pen, '#ffd870', 0.6, [x, y - 20 * scale, 100 * scale, 46 * scale]);
    stroke(pen, '#ffc84890', 13, ring);
    stroke(pen, '#fffbe8', 5, ring);
  },
  flames: (pen) => {
    underlit(pen, '#ff6a18');
    // They lick up from wherever the figure has an upper edge.
    const { data, width } = pen.getImageData(0, 0, pen.canvas.width, pen.canvas.height);
    const toPixels = pen.getTransform();
    const isSolid = (x: number, y: number): boolean => {
      const at = toPixels.transformPoint({ x, y });
      return data[(Math.round(at.y) * width + Math.round(at.x)) * 4 + 3] > 200;
    };
    aura(pen, '#ff5a10', 0.035);
    behind(pen, () => {
      for (let x = 30; x < 490; x += 17) {
        for (let y = 40; y < 500; y += 8)
          if (isSolid(x, y) && !isSolid(x, y - 8))
            tongue(pen, x, y + 22, Math.min(y + 30, 60 + hash(x, y) * 70), hash(y, x) * 24 - 12);
      }
      glow(pen, '#ff6a18', 0.8, [256, 496, 220, 34]);
    });
  },
  frost: (pen) => {
    underlit(pen, '#c8ecff');
    aura(pen, '#7fd0ff', 0.045);
    for (const at of [-4.4, 4.6, -5, 3.9, -3.7, 5.2, 3.2, -1.2]) {
      const [x, tall] = [256 + at * 34, 10 + Math.abs(at) * 9 + hash(at * 10) * 50];
      const tip = `${x + at * 9} ${516 - tall}`;
      fill(
        pen,
        fade(pen, 516 - tall, 516, '#ffffff', '#8cc4e8', '#386c9880'),
        `M${x - 17} 516L${tip}L${x + 17} 516z`,
      );
      fill(pen, '#28589080', `M${x} 516L${tip}L${x + 17} 516z`);
    }
    for (let at = 0; at < 26; at++)
      fill(pen, '#e8f8ffc0', oval(50 + hash(at) * 412, 40 + hash(at, 1) * 400, 1.5 + (at % 3)));
  },
  sparks: (pen) => {
    aura(pen, '#a8c4ff', 0.045);
    for (let bolt = 0; bolt < 5; bolt++) {
      const [x, y, way] = [bolt % 2 ? 330 : 182, 90 + bolt * 66, bolt % 2 ? 1 : -1];
      const bends = [0, 1, 2, 3, 4, 5].map((at) => [
        x + way * at * 22 + hash(bolt, at) * 24,
        y + (hash(at, bolt) - 0.5) * 70 + at * 10,
      ]);
      stroke(pen, '#ffe95c50', 12, `M${bends.join('L')}`);
      stroke(pen, '#fffce0', 3, `M${bends.join('L')}`);
    }
  },
  fumes: (pen) => {
    clouds(pen, '#78a838', 0.36);
    for (let at = 0; at < 12; at++)
      stroke(pen, '#c0f070a0', 2, oval(80 + hash(at, 4) * 352, 120 + hash(at, 5) * 360, 4 + (at % 4) * 2));
  },
  shadow: (pen) => {
    underlit(pen, '#0c0418');
    aura(pen, '#8a48e0', 0.035);
    clouds(pen, '#1a0830', 0.95);
  },
  chains: (pen) => {
    for (const side of [-1, 1]) {
      // Each runs from the breast to a ring in the floor.
      for (let link = 0; link < 15; link++) {
        pen.save();
        pen.translate(256 + side * (link * 16 - 30), 262 + link * 25 - link * link * 0.55);
        pen.rotate(side * (1 - link * 0.04));
        const ring = link === 14 ? oval(0, 0, 16) : oval(0, 0, 16, link % 2 ? 1 : 9);
        stroke(pen, '#0c0a0c', 10, ring);
        stroke(pen, mix('#c4c8d0', '#6c5040', link / 14), 4.5, ring);
        pen.restore();
      }
    }
  },
};
