// An arena's starts, drawn and in words.
import type { JSX } from 'preact';
import { compassOf, FACINGS } from '../../../grid/index.ts';
import { type Arena, SIDES, TANK_NAMES } from '../../index.ts';
import { TANK_COLOURS } from '../scene/palette.ts';
import { SHAPES } from '../scene/tank-art.ts';
import { samePoint } from './painting.ts';
import { poseOf, type StartId, type StartKind, startsOf } from './start-editing.ts';

export interface StartMarksProps {
  readonly arena: Arena;
  /** The starts that are drawn as tanks. By default, the arena's own pair. */
  readonly shows?: StartKind | 'duel';
  /** For a large picture: all the others get a small mark, and the pairs or spawns their numbers. */
  readonly isDetailed?: boolean;
}

const tankOf = (id: StartId): number => ('spawn' in id ? id.spawn : SIDES.indexOf(id.side));
const numberOf = (id: StartId): number => ('spawn' in id ? id.spawn : id.pair) + 1;

export function StartMarks({ arena, shows = 'duel', isDetailed }: StartMarksProps): JSX.Element {
  const [pairs, spawns] = [startsOf(arena, 'pairs'), startsOf(arena, 'spawns')];
  const shown = { duel: pairs.slice(0, SIDES.length), pairs, spawns }[shows];
  const isCovered = (id: StartId): boolean =>
    shown.some((tank) => samePoint(poseOf(arena, tank), poseOf(arena, id)));
  const others = isDetailed ? [...pairs, ...spawns].filter((id) => !isCovered(id)) : [];
  const placeOf = (id: StartId): string =>
    `translate(${poseOf(arena, id).x + 0.5} ${poseOf(arena, id).y + 0.5})`;
  const turnOf = (id: StartId): string => `rotate(${FACINGS.indexOf(poseOf(arena, id).facing) * 90})`;
  return (
    <>
      {others.map((id) => (
        <path
          key={JSON.stringify(id)}
          class="plan-other-start"
          d="M-.25-.27L.3 0L-.25.27z"
          stroke={TANK_COLOURS[tankOf(id)].main}
          transform={`${placeOf(id)} ${turnOf(id)}`}
        />
      ))}
      {shown.map((id) => (
        <g key={JSON.stringify(id)} transform={placeOf(id)}>
          <TankMark tank={tankOf(id)} transform={turnOf(id)} />
          {isDetailed && shows !== 'duel' && (
            <text class="plan-number" x={poseOf(arena, id).x < 38 ? 0.95 : -0.95} y={-0.55}>
              {numberOf(id)}
            </text>
          )}
        </g>
      ))}
    </>
  );
}

function TankMark({ tank, transform }: { tank: number; transform: string }): JSX.Element {
  const { main, dark, bright } = TANK_COLOURS[tank];
  return (
    <g class="plan-tank" transform={transform}>
      <circle r=".95" fill={main} opacity=".2" />
      <path d="M-.49-.48h.98v.26h-.98zM-.49.22h.98v.26h-.98z" fill={dark} />
      <path d={SHAPES[tank].hull} fill={main} />
      <path d="M0-.08h.75v.16H0z" fill={bright} />
      <path d={SHAPES[tank].turret} fill={dark} />
    </g>
  );
}

export function describeStart(arena: Arena, id: StartId): string {
  const pair = arena.pairs ? ` of pair ${numberOf(id)}` : '';
  const name = 'spawn' in id ? `spawn ${numberOf(id)}` : `${TANK_NAMES[tankOf(id)]}${pair}`;
  return `${name}, facing ${compassOf(poseOf(arena, id).facing)}`;
}

/** A sentence, or none for an arena that has only its own pair. */
export function describeStartCounts({ pairs, spawns }: Arena): string[] {
  const counts = [pairs && `${pairs.length + 1} start pairs`, spawns && `${spawns.length} spawns`].filter(
    Boolean,
  );
  return counts.length > 0 ? [`The arena has ${counts.join(' and ')}.`] : [];
}
