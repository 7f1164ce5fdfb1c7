import type { JSX } from 'preact';
import { Hud } from '../../../ui/index.ts';
import type { TombsCommand } from '../../rules/view.ts';
import type { Session } from '../session.ts';
import { CommandButton } from './command-button.tsx';

export function ModHud({ session }: { session: Session }): JSX.Element {
  return (
    <Hud
      marks={session.marks.value}
      button={(label, command) => (
        <CommandButton session={session} label={label} command={command as TombsCommand} />
      )}
    />
  );
}
