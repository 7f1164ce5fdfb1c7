import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { Button } from '../../../ui/index.ts';
import { type Hero, type Power, revivalOdds, type TombsCommand } from '../../rules/view.ts';
import type { Session } from '../session.ts';
import { MemberDialog } from '../widgets/member-dialog.tsx';
import { outcomeText } from './outcome-text.ts';
import { attemptOn, type RevivalAttempt } from './revival.tsx';

/** What each page of the sheet is given. */
export interface PageProps {
  readonly session: Session;
  readonly hero: Hero;
  readonly say: (text: string) => void;
  /** The sheet holds the dialog, which has to outlast the item that is used up for it. */
  readonly askRevival: (attempt: RevivalAttempt) => void;
}

interface PowerButtonProps extends PageProps {
  readonly name: string;
  readonly power: Power;
  readonly command: Extract<TombsCommand, { type: 'cast' | 'use' }>;
}

/** Casts a spell or uses an item, asking on whom if there is a choice. */
export function PowerButton({
  session,
  say,
  askRevival,
  name,
  power,
  command,
}: PowerButtonProps): JSX.Element {
  const { game } = session;
  const choosing = useSignal(false);
  const verb = command.type === 'cast' ? 'Cast' : 'Use';
  const needsTarget = power.target === 'ally';
  const revives = power.effects.some(({ type }) => type === 'revive');
  const refusals = needsTarget
    ? game.members.map(({ id }) => session.refusal({ ...command, target: id }))
    : [session.refusal(command)];

  function send(target?: Hero): void {
    choosing.value = false;
    const aimed = { ...command, target: target?.id };
    if (revives && target && target.life !== 'alive') {
      askRevival(
        attemptOn(game, target, aimed, command.type === 'cast' ? 'a spell slot' : `a use of the ${name}`),
      );
      return;
    }
    const reply = session.send(aimed);
    if (reply.ok) say(outcomeText(game, reply.events));
  }

  return (
    <>
      <Button
        label={verb}
        disabledBecause={refusals.every(Boolean) ? (refusals[0] ?? 'Form a party first.') : undefined}
        onClick={needsTarget ? () => (choosing.value = true) : () => send()}
      />
      {choosing.value && (
        <MemberDialog
          session={session}
          title={`${verb} ${name} on whom?`}
          noteFor={(member) =>
            revives && member.life !== 'alive' ? `${revivalOdds(member)}% to succeed` : ''
          }
          actionFor={(member) => (
            <Button
              label={`On ${member.name}`}
              disabledBecause={session.refusal({ ...command, target: member.id })}
              onClick={() => send(member)}
            />
          )}
          onClose={() => (choosing.value = false)}
        />
      )}
    </>
  );
}
