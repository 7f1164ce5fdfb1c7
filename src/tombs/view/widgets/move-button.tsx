import type { JSX } from 'preact';
import type { Hero } from '../../rules/view.ts';
import type { Session } from '../session.ts';
import { CommandButton } from './command-button.tsx';

export interface MoveButtonProps {
  readonly session: Session;
  readonly hero: Hero;
  /** Up the line is towards the front. */
  readonly by: -1 | 1;
  readonly label: string;
}

export function MoveButton({ session, hero, by, label }: MoveButtonProps): JSX.Element {
  const to = Math.max(0, session.game.party.members.indexOf(hero.id) + by);
  return (
    <CommandButton session={session} label={label} command={{ type: 'reorder', hero: hero.id, to }} repeats />
  );
}
