import type { JSX } from 'preact';
import { changeSettings, type Settings, settings } from './settings.ts';

const CHOICES: Readonly<Record<Settings['spellNames'], string>> = {
  english: 'Anglicised: Heal, Heal More, Great Heal',
  classic: 'Classic: Dios, Dial, Dialma',
};

/** On the settings screen, and within the Tombs too. */
export function SpellNamesChoice(): JSX.Element {
  return (
    <fieldset>
      <legend>Spell names in the Tombs</legend>
      {(Object.keys(CHOICES) as Settings['spellNames'][]).map((choice) => (
        <label key={choice} class="check">
          <input
            type="radio"
            name="spell-names"
            checked={settings.value.spellNames === choice}
            onChange={() => changeSettings({ spellNames: choice })}
          />
          {CHOICES[choice]}
        </label>
      ))}
    </fieldset>
  );
}
