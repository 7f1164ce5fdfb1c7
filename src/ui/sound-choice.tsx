import type { JSX } from 'preact';
import { changeSettings, settings } from './settings.ts';

/** On the settings screen, and within the Tombs too, where a phone has no room for the top bar's switch. */
export function SoundChoice(): JSX.Element {
  const { sound } = settings.value;
  return (
    <fieldset>
      <legend>Sound</legend>
      <label class="check">
        <input type="checkbox" checked={sound} onChange={() => changeSettings({ sound: !sound })} />
        Play sound effects
      </label>
    </fieldset>
  );
}
