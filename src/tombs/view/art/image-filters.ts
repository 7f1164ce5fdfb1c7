// Square grids of numbers from 0 to 1, a number to a pixel.
import { GRID, hash } from './paint.ts';

/** A box blur, across and then down. Beyond the edge there is nothing. */
export function blurred(field: Float32Array, side: number, radius: number): Float32Array {
  const reach = Math.max(1, Math.round(radius));
  return smeared(smeared(field, side, reach), side, reach);
}

/** Blurs each row and writes it as a column, so that twice over blurs both ways. */
function smeared(field: Float32Array, side: number, reach: number): Float32Array {
  const result = new Float32Array(field.length);
  const share = 1 / (reach * 2 + 1);
  for (let y = 0; y < side; y++) {
    const row = y * side;
    let sum = 0;
    for (let x = 0; x < reach; x++) sum += field[row + x];
    for (let x = 0; x < side; x++) {
      if (x + reach < side) sum += field[row + x + reach];
      result[x * side + y] = sum * share;
      if (x >= reach) sum -= field[row + x - reach];
    }
  }
  return result;
}

/** A flood fill from the corners, stopped by values above `level`. It is 1 wherever the fill does not reach. */
export function enclosed(field: Float32Array, side: number, level: number): Float32Array {
  const dry = new Float32Array(field.length).fill(1);
  const wet = [0, side - 1, field.length - side, field.length - 1];
  while (wet.length > 0) {
    const at = wet.pop() as number;
    if (dry[at] === 0 || field[at] > level) continue;
    dry[at] = 0;
    if (at % side > 0) wet.push(at - 1);
    if (at % side < side - 1) wet.push(at + 1);
    if (at >= side) wet.push(at - side);
    if (at < field.length - side) wet.push(at + side);
  }
  return dry;
}

let roughness: Float32Array | undefined;

/** Noise of every size at once, around 0, on a grid that tiles. It roughens stone and skin. */
export function grain(): Float32Array {
  if (roughness) return roughness;
  const sum = new Float32Array(GRID * GRID);
  for (const [cell, weight] of [
    [64, 0.9],
    [16, 0.5],
    [8, 0.3],
    [4, 0.2],
    [2, 0.1],
  ]) {
    const cells = GRID / cell;
    const corners = new Float32Array(cells * cells).map((_, at) => (hash(at, cell) - 0.5) * weight);
    for (let y = 0; y < GRID; y++) {
      const above = Math.floor(y / cell) * cells;
      const below = (above + cells) % corners.length;
      const down = (y % cell) / cell;
      for (let left = 0; left < cells; left++) {
        const right = (left + 1) % cells;
        const start = corners[above + left] * (1 - down) + corners[below + left] * down;
        const slope = (corners[above + right] * (1 - down) + corners[below + right] * down - start) / cell;
        for (let x = 0; x < cell; x++) sum[y * GRID + left * cell + x] += start + slope * x;
      }
    }
  }
  roughness = sum;
  return sum;
}
