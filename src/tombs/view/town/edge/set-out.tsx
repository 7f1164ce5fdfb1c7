import type { JSX } from 'preact';
import type { ButtonProps } from '../../../../ui/index.ts';
import type { Session } from '../../session.ts';
import { CommandButton } from '../../widgets/command-button.tsx';

/** A button that enters the last dungeon, or recruits a party if there is none. */
export function SetOut({ session, kind }: { session: Session; kind: ButtonProps['kind'] }): JSX.Element {
  const { game } = session;
  const { members, dungeons, progress } = game;
  const recruit = { type: 'recruitParty' } as const;
  if (members.length === 0 || (progress.trips === 0 && !session.refusal(recruit))) {
    const label = members.length === 0 ? 'Recruit a party' : 'Recruit the rest of the party';
    return <CommandButton session={session} kind={kind} label={label} command={recruit} />;
  }
  const { id } = dungeons.find((dungeon) => dungeon.id === progress.lastDungeon) ?? dungeons[0];
  const label = `Enter ${game.nameOf(id)}`;
  return (
    <CommandButton session={session} kind={kind} label={label} command={{ type: 'enter', dungeon: id }} />
  );
}
