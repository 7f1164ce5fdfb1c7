import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { NORTH } from '../../../grid/index.ts';
import { canvasResets, penOf } from '../../../ui/canvas/index.ts';
import { type Chart, type Note, type SeenFace, SIZE } from '../../rules/view.ts';
import type { Pen } from '../art/paint.ts';
import type { AddedProp } from '../extending/extension.ts';
import { PROP_NAMES } from './names.ts';
import { propsOnMap } from './paint-map.ts';
import { type Ground, paintFace, paintGround } from './paint-tiles.ts';
import { type MapSymbol, NOTE_SYMBOLS, PARTY, PATROL, PROP_SYMBOLS, paintSymbol } from './symbols.ts';

/** In CSS pixels, as in automap.css. */
const SWATCH = 20;

type Sample = (pen: Pen, tile: number) => void;

function symbol(drawn: MapSymbol, quarters = 0): Sample {
  return (pen, tile) => paintSymbol(pen, drawn, tile / 2, tile / 2, tile * 0.9, quarters);
}

function ground(kind: Ground): Sample {
  return (pen, tile) => paintGround(pen, tile, kind);
}

function face(kind: SeenFace): Sample {
  return (pen, tile) => {
    pen.translate(0, Math.round(tile / 2));
    paintFace(pen, tile, kind, NORTH);
  };
}

const SAMPLES: readonly (readonly [string, Sample])[] = [
  ['Your party', symbol(PARTY, NORTH)],
  ['Monsters', symbol(PATROL)],
  ['Walked', ground({ trodden: true })],
  ['Seen', ground({})],
  ['Darkness', ground({ dark: true })],
  ['No magic', ground({ antiMagic: true })],
  ['Door', face('door')],
  ['Locked door', face('locked')],
  ['One-way door', face('barred')],
  ['Secret door', face('secret')],
];

export function NoteIcon({ icon }: { icon: Note['icon'] }): JSX.Element {
  return <Swatch sample={symbol(NOTE_SYMBOLS[icon])} />;
}

/** Of the things that stand on tiles, it lists only those on this chart. */
export function MapLegend({
  chart,
  addedProps = [],
}: {
  chart: Chart;
  addedProps?: readonly AddedProp[];
}): JSX.Element {
  const tiles = Array.from({ length: SIZE ** 2 }, (_, at) => ({ x: at % SIZE, y: Math.floor(at / SIZE) }));
  const props = new Set(tiles.flatMap((tile) => (chart.isSeen(tile) && chart.prop(tile)) || []));
  const samples = [...props].map((prop) => [PROP_NAMES[prop], symbol(PROP_SYMBOLS[prop])] as const);
  const kinds = new Set(propsOnMap(chart, addedProps).map(({ kind }) => kind));
  const added = [...kinds].map((kind) => [kind.name, symbol(kind.symbol)] as const);
  return (
    <ul class="map-legend" aria-label="Map symbols">
      {[...samples, ...added, ...SAMPLES].map(([name, sample]) => (
        <li key={name}>
          <Swatch sample={sample} />
          {name}
        </li>
      ))}
    </ul>
  );
}

function Swatch({ sample }: { sample: Sample }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const side = Math.round(SWATCH * devicePixelRatio);
  useLayoutEffect(() => {
    const pen = penOf(canvas.current as HTMLCanvasElement);
    // Setting the width clears the picture and resets the pen.
    pen.canvas.width = side;
    sample(pen, side);
  }, [sample, side, canvasResets.value]);
  return (
    <span class="swatch" aria-hidden="true">
      <canvas ref={canvas} width={side} height={side} />
    </span>
  );
}
