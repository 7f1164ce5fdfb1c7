import type { JSX } from 'preact';
import { COLOURS, TANK_NAMES } from '../../index.ts';
import type { RunState } from '../../recording/index.ts';
import type { Camera } from '../state/match-options.ts';
import type { Playback } from '../state/playback.ts';

export function ZoomChoice<C extends Camera>({
  camera,
  tanks = 2,
  onChange,
}: {
  camera: C;
  /** How many there are. */
  tanks?: number;
  onChange: (camera: C) => void;
}): JSX.Element {
  const choices = {
    field: 'Whole field',
    ...(tanks > 1 && { both: tanks === 2 ? 'Both tanks' : 'All tanks' }),
    ...Object.fromEntries(COLOURS.slice(0, tanks).map((colour, tank) => [colour, TANK_NAMES[tank]])),
  };
  return (
    <label class="select">
      <span>Zoom</span>
      <select value={camera} onChange={(event) => onChange(event.currentTarget.value as C)}>
        {Object.entries(choices).map(([value, name]) => (
          <option key={value} value={value}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}

export function TurnCount({ playback }: { playback: Playback<RunState> }): JSX.Element {
  const { turn, turnLimit } = playback.shown.value.frame;
  return (
    <p class="turn-count">
      Turn <strong>{turn}</strong> <span>of {turnLimit}</span>
    </p>
  );
}
