import type { JSX } from 'preact';
import type { Mark } from '../../../engine/index.ts';
import { Hud } from '../../../ui/index.ts';
import type { TombsCommand } from '../../rules/commands.ts';
import type { Session } from '../state/session.ts';
import { Act } from './act.tsx';

export function ModHud({ session, marks }: { session: Session; marks: readonly Mark[] }): JSX.Element {
  return (
    <Hud
      marks={marks}
      button={(label, command) => <Act session={session} label={label} command={command as TombsCommand} />}
    />
  );
}
