// Every tank has a shape of its own, so that colour is never the only clue. Its turret, its bullet and its emblem have it.
export type Corners = readonly (readonly [x: number, y: number])[];

/** Corners evenly spaced round the centre, clockwise from the top. They take their distances from `radii` in turn. */
function regular(count: number, radii: readonly number[], turn = 0): Corners {
  return Array.from({ length: count }, (_, at) => {
    const angle = ((at + turn) / count) * 2 * Math.PI;
    const radius = radii[at % radii.length];
    return [radius * Math.sin(angle), -radius * Math.cos(angle)];
  });
}

function cornersIn(text: string): Corners {
  return text.split(',').map((corner) => corner.trim().split(' ').map(Number) as [number, number]);
}

/** By tank number: circle, diamond, square, triangle, star, cross, hourglass, chevron. Each is upright, from -1 to 1. */
export const EMBLEMS: readonly Corners[] = [
  regular(24, [0.84]),
  regular(4, [1]),
  regular(4, [1.06], 0.5),
  cornersIn('0 -.9, 1 .8, -1 .8'),
  regular(10, [1.05, 0.48]),
  cornersIn(
    '-.33 -.95, .33 -.95, .33 -.33, .95 -.33, .95 .33, .33 .33, .33 .95, -.33 .95, -.33 .33, -.95 .33, -.95 -.33, -.33 -.33',
  ),
  cornersIn('-.85 -.9, .85 -.9, .22 0, .85 .9, -.85 .9, -.22 0'),
  cornersIn('0 -.95, .9 -.05, .9 .9, 0 .05, -.9 .9, -.9 -.05'),
];

/** An emblem as an SVG path, with its top to the east, which is the way that a tank is drawn facing. */
export function eastwardPath(tank: number, radius: number, centre = 0): string {
  const corners = EMBLEMS[tank].map(
    ([x, y]) => `${(centre - y * radius).toFixed(3)} ${(x * radius).toFixed(3)}`,
  );
  return `M${corners.join('L')}Z`;
}
