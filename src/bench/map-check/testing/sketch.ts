import type { Dungeon } from '../dungeon.ts';

const KINDS = {
  '@': 'entrance',
  B: 'boss',
  L: 'lair',
  '<': 'stairs',
  '>': 'stairs',
  C: 'chute',
  T: 'teleporter',
  E: 'elevator',
};
const DOORS = { s: { secret: true }, '1': { lock: 'a' }, '2': { lock: 'b' } };

/**
 * A small dungeon from drawings of its levels, with tiles at odd columns of odd lines.
 *
 * Faces: `|` or `-` wall, `+` door, `s` secret, `1` and `2` locked, `)` one-way east, `(` one-way west.
 * Tiles: the keys of KINDS; `a` and `b` open `1` and `2`; `c` and `t` are where `C` above and `T` lead.
 * A drawing of one line is a corridor, and needs no walls around it.
 */
export function sketch(...drawings: string[]): Dungeon {
  const grids = drawings.map((drawing) => {
    const lines = drawing.trim().split(/\s*\n\s*/);
    return lines.length === 1
      ? ['-'.repeat(lines[0].length + 2), `|${lines[0]}|`, '-'.repeat(lines[0].length + 2)]
      : lines;
  });
  const find = (symbol, depth) =>
    (grids[depth - 1] ?? []).flatMap((line, row) =>
      line.includes(symbol) ? [{ depth, x: (line.indexOf(symbol) - 1) / 2, y: (row - 1) / 2 }] : [],
    );
  const faceOf = (symbol) => ('|-'.includes(symbol) ? 'wall' : symbol === ' ' ? 'open' : 'door');

  const levels = grids.map((grid, index) => {
    const level = { depth: index + 1, style: 'sketch', tiles: [], doors: [], features: [] };
    const { depth } = level;
    const ends = {
      '<': find('>', depth - 1),
      '>': find('<', depth + 1),
      C: find('c', depth + 1),
      T: find('t', depth),
      E: grids.flatMap((_, other) => (other === index ? [] : find('E', other + 1))),
    };
    for (let y = 0; 2 * y + 1 < grid.length; y++) {
      level.tiles.push([]);
      for (let x = 0; 2 * x + 1 < grid[0].length; x++) {
        const at = (dx, dy) => grid[2 * y + 1 + dy][2 * x + 1 + dx];
        level.tiles[y].push({
          N: faceOf(at(0, -1)),
          E: faceOf(at(1, 0)),
          S: faceOf(at(0, 1)),
          W: faceOf(at(-1, 0)),
        });
        if (DOORS[at(1, 0)]) level.doors.push({ x, y, face: 'E', ...DOORS[at(1, 0)] });
        if (at(1, 0) === ')') level.doors.push({ x, y, face: 'E', oneWay: true });
        if (at(-1, 0) === '(') level.doors.push({ x, y, face: 'W', oneWay: true });
        if (KINDS[at(0, 0)]) level.features.push({ x, y, kind: KINDS[at(0, 0)], to: ends[at(0, 0)] });
        if ('ab'.includes(at(0, 0))) level.features.push({ x, y, kind: 'key', opens: at(0, 0) });
      }
    }
    return level;
  });
  return { levels };
}
