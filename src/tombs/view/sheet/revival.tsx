// The dialogs before and after a revival, for the Temple and for spells alike.

import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { Button, Dialog } from '../../../ui/index.ts';
import { type Game, type Hero, revivalOdds, type TombsCommand } from '../../rules/view.ts';
import { type HeroLook, lookOf, Portrait } from '../art/index.ts';
import type { Session } from '../session.ts';
import { CommandButton } from '../widgets/command-button.tsx';
import { Gauge } from '../widgets/lists.tsx';
import { playTune } from './sounds.ts';

const VERDICTS = {
  alive: ['lives', 'The chant ends. For a long moment there is nothing, and then a breath.'],
  ashes: [
    'is ashes',
    'The chant falters, and the body falls in on itself. One chance is left: ashes can be raised, but a second failure is for ever.',
  ],
  gone: [
    'is gone',
    'A cold draught crosses the floor, and there is nothing left to call back. The name is cut in the Hall of adventurers. The Temple keeps their equipment.',
  ],
} as const;

/** Noted beforehand, since afterwards there may be no hero to read. */
export interface RevivalAttempt {
  readonly name: string;
  readonly look: HeroLook;
  readonly odds: number;
  readonly isLast: boolean;
  readonly command: TombsCommand;
  /** As in "It costs 150 gold". */
  readonly cost: string;
}

export function attemptOn(game: Game, hero: Hero, command: TombsCommand, cost: string): RevivalAttempt {
  return {
    name: hero.name,
    look: lookOf(game, hero),
    odds: revivalOdds(hero),
    isLast: hero.life === 'ashes',
    command,
    cost,
  };
}

export interface RevivalProps {
  readonly session: Session;
  readonly attempt: RevivalAttempt;
  readonly onClose: () => void;
}

export function Revival({ session, attempt, onClose }: RevivalProps): JSX.Element {
  const { name, look, odds, isLast, command, cost } = attempt;
  const result = useSignal<keyof typeof VERDICTS | undefined>(undefined);

  useLayoutEffect(() => result.value && playTune(result.value), [result.value]);

  if (result.value) {
    const [verdict, account] = VERDICTS[result.value];
    const isApart =
      result.value === 'alive' &&
      command.type === 'revive' &&
      !session.game.party.members.includes(command.hero);
    return (
      <Dialog key="verdict" title={`${name} ${verdict}`} onClose={onClose}>
        <div class={`revival revival-${result.value}`}>
          <Portrait look={look} size={120} />
          <p class="flavour">{account}</p>
          {isApart && <p class="muted">The party is full, so {name} waits at the tavern.</p>}
          <Button label="Continue" kind="primary" onClick={onClose} />
        </div>
      </Dialog>
    );
  }
  return (
    <Dialog key="question" title={`Revive ${name}?`} onClose={onClose}>
      <div class="revival">
        <Portrait look={look} size={120} />
        <p class="revival-odds">
          {odds}% to succeed
          <Gauge share={odds / 100} />
        </p>
        <p>
          It costs {cost}, whatever happens. If it fails, {name}{' '}
          <strong class="worse">{isLast ? 'is gone for ever' : 'turns to ashes'}</strong>
          {isLast ? '.' : ', with one chance left.'} Reloading does not change the result.
        </p>
      </div>
      <div class="dialog-actions">
        <Button label="Cancel" onClick={onClose} />
        <CommandButton
          session={session}
          label="Attempt the revival"
          kind={isLast ? 'danger' : 'primary'}
          command={command}
          onDone={(events) => (result.value = events.find((event) => event.type === 'revival')?.result)}
        />
      </div>
    </Dialog>
  );
}
