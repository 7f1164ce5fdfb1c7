import type { JSX } from 'preact';
import { changeSettings, type Settings, SpellNamesChoice, settings } from '../ui/index.ts';
import { DataPanel } from './data/data-panel.tsx';
import { OfflinePanel } from './offline/index.ts';

const MOTIONS: Readonly<Record<Settings['motion'], string>> = {
  system: 'As my device is set',
  full: 'Full: things glide, flash and shake',
  reduced: 'Reduced: things move at once, with no flashes or shaking',
};

export function SettingsScreen(): JSX.Element {
  const { sound, motion } = settings.value;
  return (
    <main class="page settings">
      <h1>Settings</h1>
      <fieldset class="panel">
        <legend>Sound</legend>
        <label class="check">
          <input type="checkbox" checked={sound} onChange={() => changeSettings({ sound: !sound })} />
          Play sound effects
        </label>
      </fieldset>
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
      <section class="panel credits">
        <h2>Credits</h2>
        <p>
          The figures of the Tombs are adapted from icons by the artists of{' '}
          <a href="https://game-icons.net">game-icons.net</a>, under{' '}
          <a href="https://creativecommons.org/licenses/by/3.0/">CC BY 3.0</a>: recoloured, shaded and
          combined.
        </p>
        <p>
          The fonts are Chakra Petch, Cinzel, Inter and JetBrains Mono, each by its project's authors, under
          the SIL Open Font License 1.1. Built with bitECS, Excalibur, CodeMirror, Preact and ZzFX: see their{' '}
          <a href="licences.txt">licences</a>.
        </p>
      </section>
    </main>
  );
}
