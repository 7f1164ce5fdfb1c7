import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import { Button, type ButtonProps, useShortcuts } from '../../../ui/index.ts';
import { COLOURS } from '../../index.ts';
import { Emblem } from '../panels/emblem.tsx';
import { statusOf } from '../state/commentary.ts';
import type { Debugger, Move } from '../state/debugger.ts';
import { StepChoice, stepNameOf } from './c-tools.tsx';

interface Props {
  readonly debug: Debugger;
}

export function MoveButton({ move, ...button }: ButtonProps & { move: Move }): JSX.Element {
  return <Button {...button} disabledBecause={move.refusal.value} repeats onClick={move.make} />;
}

/** `size` says how far it goes. */
function button(
  move: Move,
  icon: ButtonProps['icon'],
  label: string,
  keys: string,
  size: string,
): JSX.Element {
  return (
    <span class="debug-move" style={{ '--size': `"${size}"` }}>
      <MoveButton move={move} icon={icon} label={label} hint={`${label} (${keys})`} iconOnly />
    </span>
  );
}

/** The steps back and forth, what else to stop for, and where the match has got to. */
export function DebugBar({ debug }: Props): JSX.Element {
  const hasTurns = !debug.playback.wording.stepsAt;
  return (
    <section class="debug-bar" aria-label="Debugger">
      <div class="debug-moves">
        {button(debug.lastStop, 'lastStop', 'Back to a breakpoint', 'Shift+F7', 'break')}
        {hasTurns && button(debug.turnBack, 'stepBack', 'Back one turn', 'Shift+F4', 'turn')}
        {button(debug.instructionBack, 'inchBack', `Back one ${stepNameOf(debug)}`, 'Shift+F2', 'line')}
        {hasTurns && <TankChoice debug={debug} />}
        {button(debug.instruction, 'inch', `Forward one ${stepNameOf(debug)}`, 'F2', 'line')}
        {hasTurns && button(debug.turn, 'step', 'Forward one turn', 'F4', 'turn')}
        {button(debug.nextStop, 'nextStop', 'Forward to a breakpoint', 'F7', 'break')}
      </div>
      {debug.hasCalls.value && <CallMoves debug={debug} />}
      <StepChoice debug={debug} />
      {hasTurns && <StopChoice debug={debug} />}
    </section>
  );
}

function CallMoves({ debug }: Props): JSX.Element {
  useShortcuts(debug.callShortcuts);
  return (
    <div class="debug-calls">
      {button(debug.outBack, 'outBack', 'Back to before this call', 'Shift+F6', 'out')}
      {button(debug.overBack, 'overBack', 'Step back over', 'Shift+F3', 'over')}
      {button(debug.over, 'over', 'Step over', 'F3', 'over')}
      {button(debug.out, 'out', 'Step out', 'F6', 'out')}
    </div>
  );
}

function TankChoice({ debug }: Props): JSX.Element {
  const name = useId();
  const { names } = debug.playback.wording;
  if (names.length > 2) {
    return (
      <label class={`debug-sides debug-tanks side-${COLOURS[debug.tank.value]}`}>
        <Emblem side={COLOURS[debug.tank.value]} />
        <select
          aria-label="Whose instructions to step"
          value={debug.tank.value}
          onChange={(event) => debug.attendTo(Number(event.currentTarget.value))}
        >
          {names.map((each, tank) => (
            <option key={each} value={tank}>
              {each}
            </option>
          ))}
        </select>
      </label>
    );
  }
  return (
    <div class="debug-sides" role="radiogroup" aria-label="Whose instructions to step">
      {[...names.keys()].map((tank) => (
        <label
          key={tank}
          class={`side-${COLOURS[tank]}`}
          data-checked={debug.tank.value === tank}
          title={`Step ${names[tank]}'s instructions`}
        >
          <input
            type="radio"
            name={name}
            checked={debug.tank.value === tank}
            onChange={() => debug.attendTo(tank)}
          />
          <Emblem side={COLOURS[tank]} />
          <span>{names[tank]}</span>
        </label>
      ))}
    </div>
  );
}

function StopChoice({ debug }: Props): JSX.Element {
  const { stopOn } = debug.settings.value;
  return (
    <div class="debug-stops">
      <span aria-hidden="true">Break on</span>
      {(['hit', 'error'] as const).map((kind) => (
        <label key={kind} class="check">
          <input
            type="checkbox"
            aria-label={`Break on ${kind}s`}
            checked={stopOn.includes(kind)}
            onChange={({ currentTarget: { checked } }) =>
              debug.change({ stopOn: checked ? [...stopOn, kind] : stopOn.filter((other) => other !== kind) })
            }
          />
          {kind}s
        </label>
      ))}
    </div>
  );
}

/** Why the match is where it is. */
export function Status({ debug }: Props): JSX.Element {
  const { playback } = debug;
  const shown = playback.shown.value;
  return (
    <p class={shown.reason ? 'debug-status debug-reason' : 'debug-status'} aria-live="polite">
      {playback.pace.value === 'paused' && statusOf(debug)}
    </p>
  );
}
