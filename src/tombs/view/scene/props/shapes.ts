// Props that no icon suits, each painted to stand on the bottom of its square.
import { box, fade, fill, glow, hash, mix, oval, type Pen, stroke } from '../../art/paint.ts';
import { carve } from '../../art/sculpt.ts';

export const STONE = '#a39a8a';
const IRON = '#7c828c';
const WOOD = '#8e5e32';
const ARCHWAY = 'M126 512V210A130 130 0 0 1 386 210V512z';

export function archway(pen: Pen): void {
  for (let row = 0; row < 5; row++) {
    const width = row % 2 ? 48 : 60;
    for (const x of [126 - width, 386]) carve(pen, STONE, box(x, 212 + row * 60, width, 60), 6);
  }
  const round = (wedge: number, radius: number): string =>
    `${256 + Math.cos((wedge * Math.PI) / 9) * radius} ${210 - Math.sin((wedge * Math.PI) / 9) * radius}`;
  for (let wedge = 0; wedge < 9; wedge++) {
    const out = wedge === 4 ? 210 : 186;
    const outline = `M${round(wedge, 128)}L${round(wedge, out)}L${round(wedge + 1, out)}L${round(wedge + 1, 128)}z`;
    carve(pen, mix(STONE, '#000000', hash(wedge) * 0.2), outline, 6);
  }
}

/** Seen through an archway: steps that climb towards a light. */
export function stepsUp(pen: Pen, light: string): void {
  pen.clip(new Path2D(ARCHWAY));
  fill(pen, fade(pen, 80, 512, mix(light, '#000000', 0.4), '#1c1610'), ARCHWAY);
  glow(pen, light, 1, [256, 150, 150]);
  fill(pen, light, 'M208 216V150a48 48 0 0 1 96 0V216z');
  for (let step = 0, y = 512; step < 10; step++) {
    const [rise, half] = [46 - step * 3.6, 138 - step * 9];
    y -= rise;
    fill(pen, mix('#40372c', light, step * 0.06), box(256 - half, y, half * 2, rise));
    fill(pen, mix('#9a8e78', light, step * 0.11), box(256 - half, y, half * 2, rise * 0.3));
  }
}

/** Seen through an archway: a vault that sinks away over steps, into a cold light. */
export function stepsDown(pen: Pen): void {
  pen.clip(new Path2D(ARCHWAY));
  for (let ring = 0; ring < 7; ring++) {
    const [half, top] = [134 - ring * 13, 76 + ring * 46];
    const vault = `M${256 - half} 512V${top + half}a${half} ${half} 0 0 1 ${half * 2} 0V512z`;
    fill(pen, mix('#48494e', '#03070e', Math.min(1, ring / 5)), vault);
    stroke(pen, '#00000070', 4, vault);
  }
  glow(pen, '#4f9cff', 0.75, [256, 440, 120, 90]);
  for (let step = 4; step >= 0; step--) {
    const [half, y] = [134 - step * 17, 490 - step * (22 - step * 1.6)];
    fill(pen, '#05080e', box(256 - half, y - 4, half * 2, 30));
    fill(pen, mix('#968e80', '#22385a', step / 4), box(256 - half, y, half * 2, 30));
  }
}

export function cage(pen: Pen): void {
  for (let x = 130; x < 400; x += 42) carve(pen, IRON, box(x - 5, 120, 10, 360), 2);
  for (const x of [84, 404]) carve(pen, WOOD, box(x, 100, 24, 390));
  for (const y of [96, 330]) carve(pen, '#c29a48', box(76, y, 360, 20));
  carve(pen, IRON, 'M90 96L246 34h20L422 96h-40L256 50L130 96z');
  carve(pen, '#c29a48', oval(256, 36, 34));
  carve(pen, IRON, oval(256, 36, 12));
  carve(pen, WOOD, 'M84 470H428L452 512H60z');
}

export function lever(pen: Pen, pulled: boolean): void {
  pen.save();
  pen.translate(256, 360);
  pen.rotate(pulled ? 0.95 : -0.45);
  carve(pen, IRON, box(-13, -270, 26, 270));
  carve(pen, pulled ? '#4fae5c' : '#d8402c', oval(0, -262, 40));
  pen.restore();
  carve(pen, '#b98e3e', 'M166 380a90 90 0 0 1 180 0z');
  carve(pen, IRON, oval(256, 346, 20));
  plinth(pen, 380, 120);
}

export function plinth(pen: Pen, top: number, half: number): void {
  carve(pen, mix(STONE, '#000000', 0.15), box(276 - half, top, half * 2 - 40, 512 - top));
  for (const y of [top, 484]) carve(pen, STONE, box(256 - half, y, half * 2, 28));
}

export function obelisk(pen: Pen): void {
  carve(pen, '#5c5670', 'M196 460L216 70L256 0V460z', 4);
  carve(pen, '#464158', 'M316 460L296 70L256 0V460z', 4);
  plinth(pen, 446, 96);
}

export function runes(pen: Pen): void {
  glow(pen, '#62d8ff', 0.35, [256, 250, 90, 220]);
  const marks = [
    'l20 14l-20 14m0-28v40',
    'l22 36m0-36l-22 36',
    'l11 36l11-36z',
    'h22l-22 36h22',
    'v38l22-20',
  ];
  for (const [at, mark] of marks.entries()) stroke(pen, '#b0f0ff', 5, `M245 ${110 + at * 64}${mark}`);
}

export function brazier(pen: Pen): void {
  for (const foot of [-100, 100, 0]) carve(pen, IRON, `M${244 + foot / 3} 320h24L${266 + foot} 512h-20z`);
  carve(pen, '#b07c3a', 'M130 256H382Q366 346 256 350Q146 346 130 256z');
  carve(pen, '#cf9c4c', box(118, 244, 276, 22));
}

/** Tongues of fire that rise from the height `y`. */
export function flames(pen: Pen, y: number, size: number): void {
  glow(pen, '#ff8a24', 0.6, [256, y - size * 0.4, Math.min(250, size * 1.3), Math.min(y - size * 0.4, size)]);
  for (const [layer, colour] of ['#e8481a', '#ffa22c', '#fff0b0'].entries()) {
    for (let tongue = -2; tongue <= 2; tongue++) {
      const scale = size * (1 - layer * 0.27);
      const [x, half] = [256 + tongue * scale * 0.17, scale * 0.14];
      const tall = scale * (1 - Math.abs(tongue) * 0.24 - hash(tongue, layer) * 0.15);
      const tip = `${x + (hash(layer, tongue) - 0.5) * half * 2} ${y - tall}`;
      const [left, right] = [x - half, x + half];
      fill(
        pen,
        colour,
        `M${left} ${y}C${left - half} ${y - tall / 2} ${x} ${y - tall / 2} ${tip}Q${right + half} ${y - tall / 3} ${right} ${y}z`,
      );
    }
  }
}

export function spikes(pen: Pen): void {
  for (let spike = 0; spike < 9; spike++) {
    const [x, tall] = [40 + spike * 54, 90 + hash(spike) * 70];
    carve(
      pen,
      fade(pen, 512 - tall, 512, '#a8362a', '#c4c8cc', '#26282c'),
      `M${x - 15} 512l15 ${-tall}l15 ${tall}z`,
    );
  }
}

export function trapdoor(pen: Pen): void {
  for (const side of [-1, 1]) {
    for (let plank = 0; plank < 3; plank++) {
      const [x, y] = [256 + side * (176 + plank * 8), 512 - plank * 52];
      carve(pen, WOOD, `M${x} ${y}l${side * 46} 0l${side * 8}-52l${-side * 46} 0z`, 6);
    }
  }
}

/** Motes in a shaft of light. */
export function shimmer(pen: Pen, colour: string): void {
  glow(pen, colour, 0.75, [256, 300, 170, 210]);
  glow(pen, '#ffffff', 0.5, [256, 340, 46, 170]);
  for (let mote = 0; mote < 26; mote++) {
    const spot = oval(120 + hash(mote) * 272, 70 + hash(mote, 1) * 420, 2 + hash(mote, 2) * 4);
    fill(pen, mix(colour, '#ffffff', 0.7), spot);
  }
}

export function eddy(pen: Pen): void {
  for (let turn = 0; turn < 5; turn++) {
    const [half, y] = [60 + turn * 30, 480 - turn * 50];
    const curl = `M${256 - half} ${y}a${half} ${half / 4} 0 1 0 ${half * 1.3} ${-half / 4.2}`;
    stroke(pen, '#6fe0c030', 18, curl);
    stroke(pen, '#a8f5dfb0', 5, curl);
  }
}

export function arrow(pen: Pen, colour: string, y: number, pointing: 1 | -1): void {
  const outline = `M256 ${y + 50 * pointing}l-52 ${-52 * pointing}h31v${-40 * pointing}h42v${40 * pointing}h31z`;
  glow(pen, colour, 0.6, [256, y, 96]);
  stroke(pen, '#000000c0', 8, outline);
  fill(pen, mix(colour, '#ffffff', 0.5), outline);
}
