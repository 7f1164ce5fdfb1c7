import type { ComponentChildren, JSX } from 'preact';
import { Dialog } from '../../../ui/index.ts';
import type { Hero } from '../../rules/view.ts';
import type { Session } from '../session.ts';
import { Entries, HeroEntry } from './lists.tsx';

export interface MemberDialogProps {
  readonly session: Session;
  readonly title: string;
  readonly except?: Hero;
  readonly noteFor?: (member: Hero) => string;
  readonly actionFor: (member: Hero) => ComponentChildren;
  readonly onClose: () => void;
}

/** Asks which of the party something is for. */
export function MemberDialog({
  session,
  title,
  except,
  noteFor,
  actionFor,
  onClose,
}: MemberDialogProps): JSX.Element {
  const members = session.game.members.filter(({ id }) => id !== except?.id);
  return (
    <Dialog title={title} onClose={onClose}>
      <div class="member-choice">
        <Entries empty="There is nobody else in the party.">
          {members.map((member) => (
            <HeroEntry key={member.id} session={session} hero={member} actions={actionFor(member)}>
              {noteFor && <p class="muted">{noteFor(member)}</p>}
            </HeroEntry>
          ))}
        </Entries>
      </div>
    </Dialog>
  );
}
