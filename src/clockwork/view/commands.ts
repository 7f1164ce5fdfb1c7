import type { TombsCommand } from '../../tombs/rules/view.ts';
import type { ClockworkCommand } from '../plugin.ts';

/** A session passes on any command of its ruleset, though its types know only the Tombs' own. */
export function order(command: ClockworkCommand): TombsCommand {
  return command as unknown as TombsCommand;
}
