import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Look } from '../../rules/sights.ts';
import { fade, glow, mix, type Pen } from './paint.ts';
import { bustOf } from './statues.ts';

/** A hero or a monster in a niche. `size` is in CSS pixels. */
export function Portrait({ look, size }: { look: Look; size: number }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  // The relief needs some pixels to work with, so it is never made at less than twice the size.
  const side = Math.round(size * Math.max(2, devicePixelRatio));
  useLayoutEffect(() => {
    const pen = canvas.current?.getContext('2d');
    if (pen) paintPortrait(pen, look, side);
  }, [look.figure, look.tint, side]);

  return (
    <span class="portrait" aria-hidden="true" style={{ width: `${size}px`, height: `${size}px` }}>
      <canvas ref={canvas} width={side} height={side} />
    </span>
  );
}

function paintPortrait(pen: Pen, look: Look, side: number): void {
  pen.fillStyle = fade(pen, 0, side, mix(look.tint, '#15100e', 0.82), '#0b0706');
  pen.fillRect(0, 0, side, side);
  glow(pen, mix(look.tint, '#c8702a', 0.5), 0.6, [side * 0.36, side * 0.36, side * 0.7]);

  const inner = Math.round(side * 0.94);
  pen.save();
  pen.shadowColor = '#000c';
  pen.shadowBlur = side / 14;
  pen.shadowOffsetX = side / 24;
  pen.shadowOffsetY = side / 24;
  pen.drawImage(bustOf(look, inner), Math.round((side - inner) / 2), side - inner);
  pen.restore();

  pen.fillStyle = fade(pen, side * 0.78, side, '#0b070600', '#0b0706a0');
  pen.fillRect(0, 0, side, side);
}
