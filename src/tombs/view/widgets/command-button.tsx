import type { JSX } from 'preact';
import { Button, type ButtonProps } from '../../../ui/index.ts';
import type { TombsCommand, TombsEvent } from '../../rules/view.ts';
import type { Session } from '../session.ts';

export interface CommandButtonProps extends Omit<ButtonProps, 'onClick' | 'disabledBecause'> {
  readonly session: Session;
  readonly command: TombsCommand;
  readonly onDone?: (events: readonly TombsEvent[]) => void;
}

/** A button that sends a command. While the rules would refuse it, it is disabled and gives their reason. */
export function CommandButton({ session, command, onDone, ...button }: CommandButtonProps): JSX.Element {
  function send(): void {
    const reply = session.send(command);
    if (reply.ok) onDone?.(reply.events);
  }
  return <Button {...button} disabledBecause={session.refusal(command)} onClick={send} />;
}
