import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { NORTH } from '../../../grid/index.ts';
import type { Prop, SeenFace } from '../../rules/sights.ts';
import type { Pen } from '../art/paint.ts';
import { type Ground, paintFace, paintGround } from './marks.ts';
import { PROP_NAMES } from './names.ts';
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
  ['Your note', symbol(NOTE_SYMBOLS.note)],
  ...Object.entries(PROP_NAMES).map(([prop, name]) => [name, symbol(PROP_SYMBOLS[prop as Prop])] as const),
];

export function MapLegend(): JSX.Element {
  return (
    <ul class="map-legend" aria-label="Map symbols">
      {SAMPLES.map(([name, sample]) => (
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
    const pen = canvas.current?.getContext('2d');
    if (pen) sample(pen, side);
  }, [sample, side]);
  return (
    <span aria-hidden="true">
      <canvas ref={canvas} width={side} height={side} />
    </span>
  );
}
