import type { JSX } from 'preact';
import { changeSettings, type Settings, SoundChoice, SpellNamesChoice, settings } from '../ui/index.ts';
import { Credits } from './credits.tsx';
import { DataPanel } from './data/data-panel.tsx';
import { OfflinePanel } from './offline/index.ts';

const MOTIONS: Readonly<Record<Settings['motion'], string>> = {
  system: 'As my device is set',
  full: 'Full: things glide, flash and shake',
  reduced: 'Reduced: things move at once, with no flashes or shaking',
};

export function SettingsScreen(): JSX.Element {
  const { motion } = settings.value;
  return (
    <main class="page settings">
      <h1>Settings</h1>
      <div class="panel">
        <SoundChoice />
      </div>
      <fieldset class="panel">
        <legend>Motion</legend>
        {(Object.keys(MOTIONS) as Settings['motion'][]).map((choice) => (
          <label key={choice} class="check">
            <input
              type="radio"
              name="motion"
              checked={motion === choice}
              onChange={() => changeSettings({ motion: choice })}
            />
            {MOTIONS[choice]}
          </label>
        ))}
      </fieldset>
      <div class="panel">
        <SpellNamesChoice />
      </div>
      <DataPanel />
      <OfflinePanel />
      <Credits />
    </main>
  );
}
