import type { JSX } from 'preact';
import { Button } from '../../../ui/index.ts';
import { MoveButton } from '../debugger/debug-bar.tsx';
import type { Debugger } from '../state/debugger.ts';
import { SPEEDS } from '../state/match-options.ts';

const FRACTIONS: Readonly<Record<number, string>> = { 0.25: '¼', 0.5: '½' };

export interface TransportProps {
  readonly debug: Debugger;
  /** What the main button says while the match is paused. */
  readonly start: string;
  readonly speed: number;
  readonly onSpeed: (speed: number) => void;
  readonly onReset: () => void;
  /** Whether the keyboard shortcuts work here, and so belong in the tooltips. */
  readonly hasKeys?: boolean;
}

/** Run, pause, step, skip, reset, the debugger's switch, and speed. */
export function Transport({ debug, start, speed, onSpeed, onReset, hasKeys }: TransportProps): JSX.Element {
  const paused = debug.playback.pace.value === 'paused';
  const isOpen = debug.isOpen.value;
  const pace = `${FRACTIONS[speed] ?? speed}×`;
  const hint = (does: string, keys: string): string => (hasKeys ? `${does} (${keys})` : does);

  return (
    <div class="transport">
      <Button
        icon={paused ? 'play' : 'pause'}
        label={paused ? start : 'Pause'}
        kind="primary"
        hint={hint('Run or pause', 'Ctrl+Enter')}
        onClick={() => debug.toggle()}
      />
      <MoveButton move={debug.turn} icon="step" label="Step" hint={hint('Play one turn', 'Ctrl+.')} />
      <MoveButton
        move={debug.skip}
        icon="skip"
        label="Skip to result"
        hint={hint('Play the rest at once', 'Ctrl+Shift+Enter')}
      />
      <Button
        icon="reset"
        label="Reset"
        hint={hint('Back to the start', 'Ctrl+,')}
        disabledBecause={debug.turnBack.refusal.value}
        onClick={onReset}
      />
      <Button
        icon="bug"
        label="Debug"
        hint="Step back and forth, set breakpoints, and look inside"
        expanded={isOpen}
        onClick={() => debug.change({ open: !isOpen })}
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
          onInput={(event) => onSpeed(SPEEDS[event.currentTarget.valueAsNumber])}
        />
        <b aria-hidden="true">{pace}</b>
      </label>
    </div>
  );
}
