import type { JSX } from 'preact';
import type { TombsCommand } from '../../rules/commands.ts';
import { interactionsOf } from '../../rules/dungeon/interactions.ts';
import type { Session } from '../state/session.ts';
import type { Director } from './director.ts';
import { ACTIONS, type Action, keyName } from './keys.ts';
import { Menu, type MenuEntry } from './menu.tsx';

const ARROW = 'M12 20V5M5 11l7-7 7 7';
const BEND = 'M17 20v-7a5 5 0 0 0-5-5H5M9 3L4 8l5 5';

const PAD: readonly { action: Action; command: TombsCommand; path: string; transform?: string }[] = [
  { action: 'turnLeft', command: { type: 'turn', way: 'left' }, path: BEND },
  { action: 'forward', command: { type: 'step', way: 'forward' }, path: ARROW },
  {
    action: 'turnRight',
    command: { type: 'turn', way: 'right' },
    path: BEND,
    transform: 'matrix(-1 0 0 1 24 0)',
  },
  { action: 'left', command: { type: 'step', way: 'left' }, path: ARROW, transform: 'rotate(-90 12 12)' },
  { action: 'back', command: { type: 'step', way: 'back' }, path: ARROW, transform: 'rotate(180 12 12)' },
  { action: 'right', command: { type: 'step', way: 'right' }, path: ARROW, transform: 'rotate(90 12 12)' },
];

/** A menu entry that sends a command, with the rules' own reason if they refuse it. */
export function entryFor(
  session: Session,
  command: TombsCommand,
  entry: Omit<MenuEntry, 'run' | 'refusal'>,
): MenuEntry {
  return { ...entry, refusal: session.refusal(command), run: () => session.send(command) };
}

export function mapEntry(session: Session): MenuEntry {
  const { saga, party } = session.game;
  const entry = entryFor(
    session,
    { type: 'openMap' },
    { label: 'Map', action: 'map', hint: saga.hardcore ? `${party.charges} left` : undefined },
  );
  return party.looking ? { ...entry, refusal: undefined } : entry;
}

export function ExplorePanel({ director }: { director: Director }): JSX.Element {
  const { session } = director;
  const here = interactionsOf(session.game).map(({ label }, choice, all) =>
    entryFor(
      session,
      { type: 'interact', choice },
      { label, primary: true, action: all.length === 1 ? 'use' : undefined },
    ),
  );
  return (
    <>
      <div class="explore">
        <div class="pad">
          {PAD.map(({ action, command, path, transform }) => (
            <button
              key={action}
              type="button"
              data-key={action}
              aria-label={ACTIONS[action].does}
              onClick={() => director.move(command)}
            >
              <svg viewBox="0 0 24 24" aria-hidden="true">
                <path d={path} transform={transform} />
              </svg>
              <kbd>{keyName(action)}</kbd>
            </button>
          ))}
        </div>
        <Menu
          entries={[
            entryFor(session, { type: 'search' }, { label: 'Search', action: 'search' }),
            mapEntry(session),
            entryFor(session, { type: 'makeCamp' }, { label: 'Camp', action: 'camp' }),
          ]}
        />
      </div>
      {here.length > 0 && <Menu entries={here} />}
    </>
  );
}
