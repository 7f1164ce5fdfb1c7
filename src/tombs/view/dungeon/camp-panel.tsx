import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Confirm } from '../../../ui/index.ts';
import { Menu } from './menu.tsx';
import { entryFor, healAndEquipEntries, mapEntry } from './menu-entries.ts';
import type { PartyProps } from './party-controls.ts';

export function CampPanel({ controls: { session, eventPlayer }, onInspect }: PartyProps): JSX.Element {
  const [leaving, ask] = useState(false);
  const { party } = session.game;
  return (
    <>
      <h2>Camp</h2>
      <Menu
        layout="pairs"
        entries={[
          {
            label: 'Look to the party',
            hint: 'Gear, items, spells, order',
            run: () => onInspect(party.members[0]),
          },
          {
            label: 'Save',
            refusal: session.manualSaveRefusal,
            hint: 'Replaces the manual save',
            run: () => session.saveByHand(),
          },
          { label: 'Leave the party here', hint: 'And play another', run: () => ask(true) },
          mapEntry(session),
          ...healAndEquipEntries(eventPlayer),
          entryFor(session, { type: 'breakCamp' }, { label: 'Break camp', action: 'camp', primary: true }),
        ]}
      />
      {leaving && (
        <Confirm
          title="Leave the party camped?"
          action="Leave them"
          onConfirm={() => session.send({ type: 'leaveCamped' })}
          onClose={() => ask(false)}
        >
          They stay here in safety, and keep the purse. You can form another party in town, and rejoin this
          one from the edge of town.
        </Confirm>
      )}
    </>
  );
}
