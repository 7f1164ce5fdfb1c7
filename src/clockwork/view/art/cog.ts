/** The outline of a toothed wheel. */
export function cog(x: number, y: number, radius: number, teeth: number): string {
  const root = radius * (1 - 2 / teeth);
  const corners = Array.from({ length: teeth * 4 }, (_, at) => {
    const [angle, out] = [(at * Math.PI) / (teeth * 2), at % 4 < 2 ? radius : root];
    return `${(x + Math.cos(angle) * out).toFixed(1)} ${(y + Math.sin(angle) * out).toFixed(1)}`;
  });
  return `M${corners.join('L')}z`;
}
