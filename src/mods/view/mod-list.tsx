import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import { MAX_MODS } from '../../storage/index.ts';
import { Button, chooseFiles, download } from '../../ui/index.ts';
import { EXAMPLE_MODS } from '../index.ts';
import { ClockworkCard } from './clockwork-card.tsx';
import type { InstalledMod } from './collection.ts';
import { blames } from './inspection/faults.ts';
import { GAME_NAMES, GAMES, type ModsInspection } from './inspection/mods-inspection.ts';
import type { ModsController } from './mods-controller.ts';

interface Props {
  readonly controller: ModsController;
  readonly inspection: ModsInspection;
}

type Listed = Pick<InstalledMod, 'id' | 'title' | 'description'>;

export function ModList(props: Props): JSX.Element {
  const { controller } = props;
  const own = controller.collection.mods.value.filter(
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
    for (const file of await chooseFiles('.js,.mjs,.txt,text/javascript')) controller.installFile(file);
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
        <ClockworkCard onChange={() => controller.collection.onChange('stored')} />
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

function ModCard({ controller, inspection, listed }: Props & { listed: Listed }): JSX.Element {
  const installed = controller.collection.find(listed.id);
  const { id, title, description } = installed ?? listed;
  const enabled = installed?.enabled ?? false;
  const fault = inspection.faults.value.find((each) => blames(each, id));
  const about = useId();
  return (
    <li class="mod-card panel" data-checked={enabled}>
      <button
        type="button"
        role="switch"
        aria-checked={enabled}
        aria-busy={controller.switching.value.includes(id)}
        aria-describedby={about}
        onClick={() => controller.toggle(id)}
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
          onClick={() => controller.edit(id)}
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
              onClick={() => controller.remove(id, title)}
            />
          </>
        )}
      </div>
    </li>
  );
}
