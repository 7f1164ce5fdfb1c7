// Tanks from above, facing east, about one unit long.
import type { Pen } from '../../../ui/stage/index.ts';
import type { TankColours } from './palette.ts';
import { eastwardPath } from './tank-shapes.ts';

const OUTLINE = '#040912';

/** Of the tanks after Blue and Red. */
const HULLS = [
  'M-.42-.3H.44V.3H-.42Z',
  'M-.44-.38L.52-.1V.1L-.44.38Z',
  'M-.5 0L-.26-.34H.26L.5 0L.26.34H-.26Z',
  'M-.46-.2H-.24V-.36H.24V-.2H.48V.2H.24V.36H-.24V.2H-.46Z',
  'M-.44-.36L0-.22L.44-.36V.36L0 .22L-.44.36Z',
  'M-.48-.34H.14L.54 0L.14.34H-.48L-.28 0Z',
];

/** By tank number. */
export const SHAPES: readonly { hull: string; turret: string; hatch: string }[] = [
  {
    hull: 'M-.3-.3H.2Q.44-.3.44-.08V.08Q.44.3.2.3H-.3Q-.42.3-.42.18V-.18Q-.42-.3-.3-.3Z',
    turret: 'M-.27 0A.23.23 0 1 0 .19 0A.23.23 0 1 0-.27 0Z',
    hatch: 'M-.15 0A.09.09 0 1 0 .03 0A.09.09 0 1 0-.15 0Z',
  },
  {
    hull: 'M-.43-.3H.22L.5 0L.22.3H-.43L-.35 0Z',
    turret: 'M-.3 0L-.05-.26L.24 0L-.05.26Z',
    hatch: 'M-.15 0L-.05-.1L.06 0L-.05.1Z',
  },
  ...HULLS.map((hull, at) => ({
    hull,
    turret: eastwardPath(at + 2, 0.3, -0.04),
    hatch: eastwardPath(at + 2, 0.12, -0.04),
  })),
];

export const BARREL = 'M0-.06H.56V-.085H.7V.085H.56V.06H0Z';

const paths = new Map<string, Path2D>();

export function fill(pen: Pen, outline: string, colour: string, edged: boolean = true): void {
  const path = paths.get(outline) ?? new Path2D(outline);
  paths.set(outline, path);
  pen.fillStyle = colour;
  pen.fill(path);
  if (edged) pen.stroke(path);
}

export interface TankLook {
  readonly tank: number;
  readonly colours: TankColours;
  /** How far the tracks have rolled, in tiles. */
  readonly rolled: number;
  /** How far back the barrel is, from 0 to 1. */
  readonly recoil: number;
}

export function paintTank(pen: Pen, { tank, colours, rolled, recoil }: TankLook): void {
  pen.lineJoin = 'round';
  pen.lineWidth = 0.035;
  pen.strokeStyle = OUTLINE;

  for (const top of [-0.48, 0.22]) {
    pen.fillStyle = '#0a101b';
    pen.beginPath();
    pen.roundRect(-0.49, top, 0.98, 0.26, 0.08);
    pen.fill();
    pen.stroke();
    pen.fillStyle = `${colours.main}aa`;
    const first = (((rolled / 2) % 0.15) + 0.15) % 0.15;
    for (let x = first - 0.46; x < 0.4; x += 0.15) pen.fillRect(x, top + 0.03, 0.08, 0.2);
  }

  const { hull, turret, hatch } = SHAPES[tank];
  fill(pen, hull, colours.main);
  pen.save();
  pen.translate(-0.16 * recoil, 0);
  fill(pen, BARREL, colours.bright);
  pen.restore();
  fill(pen, turret, colours.dark);
  fill(pen, hatch, colours.bright, false);
}

/** What a team's tanks all stand on. */
export function paintRing(pen: Pen, colour: string): void {
  pen.beginPath();
  pen.arc(0, 0, 0.78, 0, 2 * Math.PI);
  pen.fillStyle = `${colour}40`;
  pen.fill();
  pen.strokeStyle = colour;
  pen.lineWidth = 0.11;
  pen.stroke();
}

/** A soft round light, brightest in the middle. `colour` is six hex digits after a #. */
export function paintGlow(pen: Pen, radius: number, colour: string, strength: number): void {
  const glow = pen.createRadialGradient(0, 0, 0, 0, 0, radius);
  glow.addColorStop(0, colour);
  glow.addColorStop(1, `${colour}00`);
  pen.save();
  pen.globalAlpha *= strength;
  pen.fillStyle = glow;
  pen.fillRect(-radius, -radius, radius * 2, radius * 2);
  pen.restore();
}
