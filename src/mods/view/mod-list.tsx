import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import { MAX_MODS } from '../../storage/index.ts';
import { Button, chooseFiles, download } from '../../ui/index.ts';
import { EXAMPLE_MODS } from '../index.ts';
import { ClockworkCard } from './clockwork-card.tsx';
import type { InstalledMod } from './collection.ts';
import { blames } from './inspection/faults.ts';
import { GAME_NAMES, GAMES, type Survey } from './inspection/survey.ts';
import type { Workshop } from './workshop.ts';

interface Props {
  readonly workshop: Workshop;
  readonly survey: Survey;
}

type Listed = Pick<InstalledMod, 'id' | 'title' | 'description'>;

export function ModList(props: Props): JSX.Element {
  const { workshop } = props;
  const own = workshop.collection.mods.value.filter(
    ({ id }) => !EXAMPLE_MODS.some((example) => example.id === id),
  );
  const cards = (mods: readonly Listed[]): JSX.Element => (
    <ul class="mod-cards">
      {mods.map((mod) => (
        <ModCard key={mod.id} {...props} listed={mod} />
      ))}
    </ul>
  );

  async function choose(): Promise<void> {
    for (const file of await chooseFiles('.js,.mjs,.txt,text/javascript')) workshop.installFile(file);
  }

  return (
    <>
      <div class="mods-bar">
        <h2>Your own</h2>
        <p class="muted">
          Choose a <code>.js</code> file, or drop one here. You can have {MAX_MODS} mods, of 1 MiB each.
        </p>
        <Button icon="upload" label="Install from a file…" onClick={choose} />
      </div>
      {own.length > 0 && cards(own)}
      <div class="mods-bar">
        <h2>For both games</h2>
      </div>
      <ul class="mod-cards">
        <ClockworkCard onChange={() => workshop.collection.onChange('stored')} />
      </ul>
      {GAMES.map((game) => (
        <section key={game} class={`mods-of-${game}`}>
          <div class="mods-bar">
            <h2>Examples for {GAME_NAMES[game].replace('The', 'the')}</h2>
            <a href={`#/${game}`}>Play {GAME_NAMES[game].replace('The', 'the')}</a>
          </div>
          {cards(EXAMPLE_MODS.filter((example) => example.game === game))}
        </section>
      ))}
    </>
  );
}

function ModCard({ workshop, survey, listed }: Props & { listed: Listed }): JSX.Element {
  const installed = workshop.collection.find(listed.id);
  const { id, title, description } = installed ?? listed;
  const enabled = installed?.enabled ?? false;
  const fault = survey.faults.value.find((each) => blames(each, id));
  const about = useId();
  return (
    <li class="mod-card panel" data-checked={enabled}>
      <button
        type="button"
        role="switch"
        aria-checked={enabled}
        aria-busy={workshop.switching.value.includes(id)}
        aria-describedby={about}
        onClick={() => workshop.toggle(id)}
      >
        {title}
      </button>
      <p id={about} class="muted">
        {description}
      </p>
      {fault && (
        <p class="problem" role="alert">
          {fault.message}
        </p>
      )}
      <div class="mod-actions">
        <code class="muted">{installed ? `${id}, version ${installed.version}` : id}</code>
        <Button
          icon="rename"
          label={`Edit ${title}`}
          iconOnly
          kind="quiet"
          onClick={() => workshop.edit(id)}
        />
        {installed && (
          <>
            <Button
              icon="download"
              label={`Download ${title}`}
              iconOnly
              kind="quiet"
              onClick={() => download(`${id}.js`, installed.source)}
            />
            <Button
              icon="delete"
              label={`Remove ${title}`}
              iconOnly
              kind="quiet"
              onClick={() => workshop.remove(id, title)}
            />
          </>
        )}
      </div>
    </li>
  );
}
