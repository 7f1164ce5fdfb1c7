import type { JSX } from 'preact';
import { COLOURS, type Colour } from '../../index.ts';
import { EMBLEMS } from '../scene/tank-shapes.ts';
import type { Team } from '../state/teams.ts';

const percent = (place: number): string => `${(50 + place * 50).toFixed(1)}%`;
const CLIP_PATHS = EMBLEMS.map(
  (corners) => `polygon(${corners.map(([x, y]) => `${percent(x)} ${percent(y)}`).join(',')})`,
);

/** A tank's mark, which has the shape of its turret. */
export function Emblem({ side }: { side: Colour }): JSX.Element {
  const clipPath = CLIP_PATHS[COLOURS.indexOf(side)];
  return <span class={`emblem side-${side}`} style={{ clipPath }} aria-hidden="true" />;
}

export function TeamBadge({ team }: { team: Team }): JSX.Element {
  return (
    <span class={`team-badge side-${COLOURS[team.tanks[0]]}`} translate={false}>
      {team.letter}
    </span>
  );
}
