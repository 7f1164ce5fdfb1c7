import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { interactionsOf } from '../../rules/view.ts';
import { extensions } from '../extending/installed.ts';
import { counted } from '../wording.ts';
import type { Action } from './input/bindings.ts';
import { MoveButtons } from './input/move-buttons.tsx';
import { JournalDialog } from './journal-dialog.tsx';
import { Menu, type MenuEntry } from './menu.tsx';
import { anyKeyHint, entryFor, healAndEquipEntries, mapEntry } from './menu-entries.ts';
import type { PartyControls } from './party-controls.ts';
import { destinationsOf, EXPLORING, HOME } from './walking/destinations.ts';

const NO_WALKS = 'In hardcore, the party takes every step by hand.';
/** In hardcore a note costs a map charge, which a stray key should not spend. */
const NO_STRAY_NOTES = 'Notes are made on the map. In hardcore, a look at it costs a charge.';

export function ExplorePanel({
  controls,
  onNote,
}: {
  controls: PartyControls;
  onNote: () => void;
}): JSX.Element {
  const { session, eventPlayer, walker } = controls;
  const { game } = session;
  const [open, show] = useState<'places' | 'journal'>();
  const explain = (text: string): void => eventPlayer.announce({ text, tone: 'plain' });
  if (open === 'places') return <GoToPanel controls={controls} onClose={() => show(undefined)} />;

  const here = [
    ...interactionsOf(game).map(({ label }, choice) =>
      entryFor(session, { type: 'interact', choice }, { label }),
    ),
    ...extensions().flatMap(({ here }) => here?.(session) ?? []),
  ].map(
    (entry, _, all): MenuEntry => ({ ...entry, primary: true, action: all.length === 1 ? 'use' : undefined }),
  );
  const byMap: MenuEntry[] = [
    { label: 'Explore', action: 'auto', run: () => walker.start(EXPLORING) },
    { label: 'Go to', action: 'goTo', run: () => show('places') },
    { label: 'Home', action: 'retreat', run: () => walker.goTo(HOME) },
  ];
  const actions = [
    entryFor(session, { type: 'search' }, { label: 'Search', action: 'search' }),
    mapEntry(session),
    entryFor(session, { type: 'makeCamp' }, { label: 'Camp', action: 'camp' }),
    ...extensions().flatMap(({ tools }) => tools?.(session) ?? []),
  ];
  return (
    <>
      <div class="explore" data-crowded={actions.length > 3}>
        <MoveButtons eventPlayer={eventPlayer} />
        <Menu onRefused={explain} entries={actions} />
      </div>
      <Menu
        layout="tools"
        onRefused={explain}
        entries={[
          ...(game.progress.hardcore ? [] : byMap),
          ...healAndEquipEntries(eventPlayer),
          { label: 'Journal', action: 'journal', run: () => show('journal') },
        ]}
      />
      <div class="here">
        <Menu
          layout={here.length > 2 ? 'pairs' : 'row'}
          entries={walker.isWalking.value ? [stopEntry(controls)] : [...here, ...onwardEntry(controls)]}
        />
      </div>
      {game.progress.hardcore ? (
        <>
          <HiddenKey actions={['auto', 'goTo', 'retreat']} run={() => explain(NO_WALKS)} />
          <HiddenKey actions={['note']} run={() => explain(NO_STRAY_NOTES)} />
        </>
      ) : (
        <HiddenKey actions={['note']} run={onNote} />
      )}
      {open === 'journal' && <JournalDialog session={session} onClose={() => show(undefined)} />}
    </>
  );
}

/** For keys that have no button of their own. */
function HiddenKey({ actions, run }: { actions: readonly Action[]; run: () => void }): JSX.Element {
  return <button type="button" hidden data-key={actions.join(' ')} onClick={run} />;
}

function stopEntry({ walker }: PartyControls): MenuEntry {
  return { label: 'Stop', hint: anyKeyHint(), action: 'repeat', run: () => walker.stop() };
}

function onwardEntry({ walker }: PartyControls): MenuEntry[] {
  const journey = walker.journey.value;
  if (!journey) return [];
  return [
    { label: 'Walk on', hint: `To ${journey.name}`, action: 'repeat', run: () => walker.start(journey) },
  ];
}

function GoToPanel({ controls, onClose }: { controls: PartyControls; onClose: () => void }): JSX.Element {
  const { game } = controls.session;
  const places = destinationsOf(game).flatMap((destination): MenuEntry | [] => {
    const { label, unknown, isRare } = destination;
    const route = destination.route(game);
    if (!route && isRare) return [];
    function run(): void {
      onClose();
      controls.walker.goTo(destination);
    }
    const goal = route?.at(-1);
    if (!route || !goal) return { label, run, refusal: route ? 'You are there' : unknown };
    return { label, run, hint: `Level ${goal.depth}, ${counted(route.length, 'step')}` };
  });
  return (
    <>
      <h2>Go to</h2>
      <Menu layout="pairs" entries={[...places, { label: 'Back', action: 'undo', run: onClose }]} />
      <p class="muted">For anywhere else, pick a tile on the map.</p>
    </>
  );
}
