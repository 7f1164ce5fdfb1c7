import type { JSX } from 'preact';
import { OutputText } from '../../../ui/debugger/index.ts';
import { COLOURS } from '../../index.ts';
import type { Debugger } from '../state/debugger.ts';
import { Emblem } from './emblem.tsx';

/** What one tank has printed by the place on show. */
export function ConsoleOutput({ debug, tank }: { debug: Debugger; tank: number }): JSX.Element {
  const label = `${debug.playback.wording.names[tank]}'s output`;
  return (
    <div class={`console-output side-${COLOURS[tank]}`}>
      <b aria-hidden="true">
        <Emblem side={COLOURS[tank]} />
        {label}
      </b>
      <OutputText label={label} cpu={debug.playback.shown.value.frame.cpus[tank]} empty="Nothing yet." />
    </div>
  );
}
