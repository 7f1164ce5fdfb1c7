import type { Mark } from '../../../engine/index.ts';
import { paintMarks } from '../../../ui/index.ts';
import { type Chart, isInside, type Point, SIZE } from '../../rules/view.ts';
import { blankPen, box, glow, hash, lruCache, type Pen, stroke } from '../art/paint.ts';
import type { AddedProp } from '../extending/extension.ts';
import { cornerOf, type MapViewport } from './frame.ts';
import { lineWidth, paintFace, paintGround } from './paint-tiles.ts';
import { INK, type MapSymbol, NOTE_SYMBOLS, PARTY, PATROL, PROP_SYMBOLS, paintSymbol } from './symbols.ts';

const parchments = lruCache<HTMLCanvasElement>(3);

/** The added props that a map shows. */
export function propsOnMap(chart: Chart, addedProps: readonly AddedProp[]): AddedProp[] {
  return addedProps.filter((addedProp) => addedProp.isKnown || chart.isSeen(addedProp));
}

export function paintMap(
  pen: Pen,
  chart: Chart,
  frame: MapViewport,
  marks: readonly Mark[],
  selected?: Point,
  addedProps: readonly AddedProp[] = [],
): void {
  const { tile, tiles, first } = frame;
  const { width } = pen.canvas;
  pen.drawImage(
    parchments(`${width}`, () => parchment(width)),
    0,
    0,
  );
  paintGrid(pen, frame);

  const all = Array.from({ length: tiles ** 2 }, (_, at) => ({
    x: first.x + (at % tiles),
    y: first.y + Math.floor(at / tiles),
  })).filter(isInside);
  const seen = all.filter((point) => chart.isSeen(point));
  const onEach = (points: readonly Point[], paint: (point: Point) => void): void => {
    for (const point of points) {
      const { x, y } = cornerOf(frame, point);
      pen.setTransform(1, 0, 0, 1, x, y);
      paint(point);
    }
    pen.resetTransform();
  };
  const mark = (symbol: MapSymbol, scale = 0.86, quarters = 0): void =>
    paintSymbol(pen, symbol, tile / 2, tile / 2, tile * scale, quarters);

  onEach(seen, (point) =>
    paintGround(pen, tile, {
      trodden: chart.isTrodden(point),
      dark: chart.isDark(point),
      antiMagic: chart.isAntiMagic(point),
    }),
  );
  // The two sides of a face may differ, so the more informative one is drawn last.
  for (const kinds of [['wall'], ['door', 'secret'], ['locked', 'barred']]) {
    onEach(seen, (point) => {
      for (let direction = 0; direction < 4; direction++) {
        const face = chart.face(point, direction);
        if (kinds.includes(face)) paintFace(pen, tile, face, direction);
      }
    });
  }
  onEach(seen, (point) => {
    const [prop, note] = [chart.prop(point), chart.note(point)];
    if (prop) mark(PROP_SYMBOLS[prop]);
    if (note && prop) paintSymbol(pen, NOTE_SYMBOLS[note.icon], tile * 0.82, tile * 0.18, tile * 0.6);
    else if (note) mark(NOTE_SYMBOLS[note.icon]);
  });
  for (const addedProp of propsOnMap(chart, addedProps))
    onEach([addedProp], () => mark(addedProp.kind.symbol, 1));
  onEach([{ x: 0, y: 0 }], () => {
    pen.transform(tile, 0, 0, tile, tile / 2, tile / 2);
    paintMarks(pen, marks);
  });
  onEach(chart.patrols, () => mark(PATROL));

  const { party } = chart;
  onEach(party ? [party] : [], () => {
    glow(pen, '#ffb44c', 0.55, [tile / 2, tile / 2, tile * 1.5]);
    mark(PARTY, 1, party?.direction);
  });
  onEach(selected ? [selected] : [], () => {
    stroke(pen, INK.paper, lineWidth(tile) * 2 + 2, box(-1, -1, tile + 2, tile + 2));
    stroke(pen, '#6ff0d8', lineWidth(tile) + 1, box(-1, -1, tile + 2, tile + 2));
  });
}

function parchment(side: number): HTMLCanvasElement {
  const pen = blankPen(side);
  pen.fillStyle = INK.paper;
  pen.fillRect(0, 0, side, side);
  glow(pen, '#3a2a16', 0.4, [side / 2, side / 2, side * 0.7]);
  for (let blot = 0; blot < 40; blot++) {
    const [x, y, size] = [0, 1, 2].map((axis) => hash(blot, axis) * side);
    glow(pen, blot % 2 ? '#000000' : '#54391a', 0.11, [x, y, side * 0.03 + size * 0.12]);
  }
  pen.fillStyle = '#d8b0700e';
  for (let fibre = 0; fibre < side * 3; fibre++)
    pen.fillRect(hash(fibre, 3) * side, hash(fibre, 4) * side, 1 + (fibre % 5), 1);
  return pen.canvas;
}

/** Ruled lines over the level, and its coordinates where there is a margin for them. */
function paintGrid(pen: Pen, frame: MapViewport): void {
  const { tile, margin } = frame;
  const { x, y } = cornerOf(frame, { x: 0, y: 0 });
  for (let line = 0; line <= SIZE; line++) {
    pen.fillStyle = line % SIZE === 0 ? '#d8b07060' : line % 5 === 0 ? '#d8b07022' : '#d8b0700e';
    pen.fillRect(x + line * tile, y, 1, SIZE * tile);
    pen.fillRect(x, y + line * tile, SIZE * tile, 1);
  }
  if (margin < tile / 2) return;

  pen.font = `${Math.round(Math.min(margin * 0.66, tile * 0.75))}px "Inter", system-ui, sans-serif`;
  pen.fillStyle = INK.faint;
  pen.textAlign = 'center';
  pen.textBaseline = 'middle';
  for (let at = 0; at < SIZE; at += 5) {
    pen.fillText(String(at), x + (at + 0.5) * tile, margin * 0.52);
    pen.fillText(String(at), margin * 0.48, y + (at + 0.55) * tile);
  }
}
