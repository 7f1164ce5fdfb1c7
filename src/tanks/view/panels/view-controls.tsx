import type { JSX } from 'preact';
import type { Scene } from '../../recording/index.ts';
import type { Camera } from '../state/match-options.ts';
import type { Playback } from '../state/playback.ts';

const CAMERAS: Readonly<Record<Camera, string>> = {
  field: 'Whole field',
  both: 'Both tanks',
  blue: 'Blue',
  red: 'Red',
};

export function ZoomChoice({
  camera,
  isAlone,
  onChange,
}: {
  camera: Camera;
  /** Whether Blue is the only tank. */
  isAlone?: boolean;
  onChange: (camera: Camera) => void;
}): JSX.Element {
  const choices = isAlone ? { field: CAMERAS.field, blue: CAMERAS.blue } : CAMERAS;
  return (
    <label class="select">
      <span>Zoom</span>
      <select value={camera} onChange={(event) => onChange(event.currentTarget.value as Camera)}>
        {Object.entries(choices).map(([value, name]) => (
          <option key={value} value={value}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}

export function TurnCount({ playback }: { playback: Playback<Scene> }): JSX.Element {
  const { turn, turnLimit } = playback.shown.value.frame;
  return (
    <p class="turn-count">
      Turn <strong>{turn}</strong> <span>of {turnLimit}</span>
    </p>
  );
}
