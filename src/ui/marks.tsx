// Draws what mods ask to have shown. A mod is plain JavaScript, so no field is trusted to be of its type.
import type { JSX } from 'preact';
import type { Command, Mark } from '../engine/index.ts';

const MAX_HUD_LINES = 8;
const MAX_TINTS = 4;
const MAX_TEXT = 160;
const USUAL_SIZE = 0.8;

type Marks = { readonly marks: readonly Mark[] };

function only<S extends Mark['shape']>(marks: readonly Mark[], ...shapes: S[]): (Mark & { shape: S })[] {
  return marks.filter((mark): mark is Mark & { shape: S } => shapes.includes(mark?.shape as S));
}

const clipped = (text: string): string => String(text).slice(0, MAX_TEXT);

/** Paints the marks that lie on tiles, with a pen whose unit is a tile and whose origin is the middle of tile 0, 0. */
export function paintMarks(pen: CanvasRenderingContext2D, marks: readonly Mark[]): void {
  for (const mark of only(marks, 'box', 'disc', 'ring', 'text')) {
    if (!Number.isFinite(mark.x) || !Number.isFinite(mark.y)) continue;
    pen.save();
    pen.translate(mark.x, mark.y);
    // Browsers round small fonts, so a tile is made a hundred units wide.
    pen.scale(0.01, 0.01);
    pen.fillStyle = '#fff';
    pen.fillStyle = mark.colour;
    pen.strokeStyle = pen.fillStyle;
    if (mark.shape === 'text') {
      Object.assign(pen, {
        font: '700 70px "Inter", sans-serif',
        textAlign: 'center',
        textBaseline: 'middle',
      });
      pen.fillText(clipped(mark.text), 0, 4);
    } else {
      const half = Math.abs(mark.size ?? USUAL_SIZE) * 50;
      pen.lineWidth = 11;
      pen.beginPath();
      if (mark.shape === 'box') pen.rect(-half, -half, half * 2, half * 2);
      else pen.arc(0, 0, half, 0, Math.PI * 2);
      pen[mark.shape === 'ring' ? 'stroke' : 'fill']();
    }
    pen.restore();
  }
}

/** Lies over the canvas whose holder it shares. */
export function Tint({ marks }: Marks): JSX.Element {
  const tints = only(marks, 'tint').slice(0, MAX_TINTS);
  return (
    <>
      {tints.map(({ colour }, i) => (
        <div key={i} class="mod-tint" style={{ backgroundColor: String(colour) }} />
      ))}
    </>
  );
}

interface HudProps extends Marks {
  /** For a game that takes commands from its player. */
  readonly button?: (label: string, command: Command) => JSX.Element;
}

export function Hud({ marks, button }: HudProps): JSX.Element | null {
  const lines = only(marks, 'hud').slice(0, MAX_HUD_LINES);
  if (lines.length === 0) return null;
  return (
    <ul class="mod-hud" aria-label="From mods">
      {lines.map(({ text, gauge, command }, i) => (
        <li key={i}>
          {command && button ? button(clipped(text), command) : clipped(text)}
          {Number.isFinite(gauge) && <meter aria-label={clipped(text)} value={gauge} />}
        </li>
      ))}
    </ul>
  );
}
