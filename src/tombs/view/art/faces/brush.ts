// Faces are painted around x = 0, with the eyes at y = 244 and the chin at 392, and lit from the left.
import { fill, hash, mix, type Pen, stroke } from '../paint.ts';

/** Paints the right side, and then its mirror image. */
export function bothSides(pen: Pen, paint: (side: number) => void): void {
  for (const side of [1, -1]) {
    pen.save();
    pen.scale(side, 1);
    paint(side);
    pen.restore();
  }
}

/** A rounded form that casts a shadow on what is under it. `within` paints details, which cannot spill out. */
export function form(pen: Pen, colour: string, outline: string, within?: () => void): void {
  const way = Math.sign(pen.getTransform().a);
  const light = pen.createLinearGradient(-150 * way, 0, 150 * way, 40);
  light.addColorStop(0, mix(colour, '#381820', 0.16));
  light.addColorStop(0.3, mix(colour, '#fff0d0', 0.16));
  light.addColorStop(0.6, mix(colour, '#381820', 0.16));
  light.addColorStop(1, mix(colour, '#180c20', 0.66));
  pen.save();
  pen.shadowColor = '#140608b0';
  pen.shadowBlur = pen.canvas.width / 30;
  pen.shadowOffsetY = pen.canvas.width / 70;
  fill(pen, light, outline);
  pen.restore();
  pen.save();
  pen.clip(new Path2D(outline));
  within?.();
  stroke(pen, '#20080c38', 12, outline);
  pen.restore();
}

/** A form with strands that fall away from a parting at the height `from`. */
export function strands(pen: Pen, colour: string, outline: string, from: number): void {
  form(pen, colour, outline, () => {
    for (let strand = 0; strand < 44; strand++) {
      const x = (hash(strand) - 0.5) * 340;
      const shade = strand % 2 ? `${mix(colour, '#fff0d0', 0.45)}48` : '#10060848';
      stroke(
        pen,
        shade,
        2 + hash(strand, 1) * 4,
        `M${x * 0.15} ${from}Q${x * 1.2} ${from + 50} ${x * 0.8} ${from + 400}`,
      );
    }
  });
}
