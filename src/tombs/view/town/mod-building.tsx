import type { JSX } from 'preact';
import { ModError } from '../../../engine/index.ts';
import { offersAt, type TownPlace } from '../../rules/view.ts';
import { narrate } from '../narration.ts';
import { CommandButton } from '../widgets/command-button.tsx';
import { Entry } from '../widgets/lists.tsx';
import { goldText } from '../wording.ts';
import { type BuildingProps, BuildingTabs } from './building-tabs.tsx';

type Props = BuildingProps & { readonly townPlace: TownPlace };

/** The inside of a building that a mod adds. */
export function ModBuilding(props: Props): JSX.Element {
  return <BuildingTabs tabs={[{ id: 'offers', label: 'Offers', content: listOffers(props) }]} />;
}

function listOffers({ session, say, townPlace }: Props): JSX.Element {
  const { game } = session;
  try {
    const entries = offersAt(game, townPlace).map(({ label, hint, price }, offer) => {
      const command = { type: 'patronise', place: townPlace.name, offer } as const;
      const refusal = session.refusal(command);
      return (
        <Entry
          key={offer}
          title={label}
          actions={
            <CommandButton
              session={session}
              label={price ? `Pay ${goldText(price)}` : 'Accept'}
              command={command}
              onDone={(events) =>
                say(events.flatMap((event) => narrate(game, event) ?? []).join(' ') || `Done: ${label}.`)
              }
            />
          }
        >
          {hint && <p class="muted">{hint}</p>}
          {refusal && <p class="worse">{refusal}</p>}
        </Entry>
      );
    });
    if (entries.length === 0) return <p class="nothing">Nothing is on offer just now.</p>;
    return <ul class="entries">{entries}</ul>;
  } catch (error) {
    if (!(error instanceof ModError)) throw error;
    return (
      <p class="nothing" role="alert">
        {error.message} <a href="#/mods">Open Mods</a>
      </p>
    );
  }
}
