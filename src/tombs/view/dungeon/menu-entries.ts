// Menu entries that more than one panel offers.
import { media } from '../../../ui/index.ts';
import type { TombsCommand } from '../../rules/view.ts';
import type { Session } from '../session.ts';
import type { MenuEntry } from './menu.tsx';
import { equipBanner, healBanner } from './playback/banners.ts';
import type { EventPlayer } from './playback/event-player.ts';

/** A menu entry that sends a command, with the rules' own reason if they refuse it. */
export function entryFor(
  session: Session,
  command: TombsCommand,
  entry: Omit<MenuEntry, 'run' | 'refusal'>,
): MenuEntry {
  return { ...entry, refusal: session.refusal(command), run: () => session.send(command) };
}

const isTouched = media('(pointer: coarse)');

/** The hint for a button that any key also presses. Touch screens get none. */
export function anyKeyHint(): string | undefined {
  return isTouched.value ? undefined : 'Or any key';
}

export function mapEntry(session: Session): MenuEntry {
  const { progress, party } = session.game;
  const entry = entryFor(
    session,
    { type: 'openMap' },
    { label: 'Map', action: 'map', hint: progress.hardcore ? `${party.charges} left` : undefined },
  );
  return party.looking ? { ...entry, refusal: undefined } : entry;
}

/** Heal everyone and Equip best. Potions are offered only once no spell would help. */
export function healAndEquipEntries(eventPlayer: EventPlayer): MenuEntry[] {
  function reported(command: TombsCommand, summary: typeof healBanner): Pick<MenuEntry, 'refusal' | 'run'> {
    return {
      refusal: eventPlayer.session.refusal(command),
      run: () => eventPlayer.summarise(command, summary),
    };
  }
  const bySpells = reported({ type: 'healAll' }, healBanner);
  const byPotions = bySpells.refusal ? reported({ type: 'healAll', potions: true }, healBanner) : undefined;
  const heal =
    byPotions && !byPotions.refusal
      ? { label: 'Use potions', ...byPotions }
      : { label: 'Heal all', ...bySpells };
  return [
    { ...heal, action: 'heal', highlighted: true },
    {
      label: 'Equip best',
      action: 'equip',
      highlighted: true,
      ...reported({ type: 'equipBest' }, equipBanner),
    },
  ];
}
