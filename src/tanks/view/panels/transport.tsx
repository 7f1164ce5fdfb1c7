import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { Button } from '../../../ui/index.ts';
import type { Cockpit } from '../cockpit.ts';
import { SPEEDS } from '../state/match-options.ts';

const FRACTIONS: Readonly<Record<number, string>> = { 0.25: '¼', 0.5: '½' };

/** Run, pause, step, skip, reset and speed. */
export function Transport({ cockpit }: { cockpit: Cockpit }): JSX.Element {
  const { garage } = cockpit;
  const paused = garage.playback.pace.value === 'paused';
  const over = useComputed(() => cockpit.whyOver()).value;
  const { speed } = garage.options.value;
  const pace = `${FRACTIONS[speed] ?? speed}×`;
  const start = garage.resumable.value ? 'Resume' : 'Run';

  return (
    <div class="transport">
      <Button
        icon={paused ? 'play' : 'pause'}
        label={paused ? start : 'Pause'}
        kind="primary"
        hint="Ctrl+Enter"
        onClick={() => cockpit.toggle()}
      />
      <Button
        icon="step"
        label="Step"
        hint="Play one turn (Ctrl+.)"
        disabledBecause={over}
        onClick={() => cockpit.step()}
      />
      <Button
        icon="skip"
        label="Skip to result"
        hint="Ctrl+Shift+Enter"
        disabledBecause={over}
        onClick={() => cockpit.skip()}
      />
      <Button
        icon="reset"
        label="Reset"
        hint="Back to the start (Ctrl+,)"
        disabledBecause={garage.begun.value ? undefined : 'The tanks are at their starts already.'}
        onClick={() => garage.reset()}
      />
      <label class="speed">
        <span>Speed</span>
        <input
          type="range"
          min={0}
          max={SPEEDS.length - 1}
          value={SPEEDS.indexOf(speed)}
          aria-label="Speed"
          aria-valuetext={pace}
          onInput={(event) => garage.changeOptions({ speed: SPEEDS[event.currentTarget.valueAsNumber] })}
        />
        <b aria-hidden="true">{pace}</b>
      </label>
    </div>
  );
}
