import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useCallback, useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { type MatchResult, verdictOf } from '../../../tanks/index.ts';
import { handOver } from '../../../tanks/view/parts/index.ts';
import { SOUNDS } from '../../../tombs/view/extending/index.ts';
import { Button, playSound, tell } from '../../../ui/index.ts';
import { type Challenge, clockworkOf, duelOf, duelRuleset, vaultHere } from '../../rules/view.ts';
import { order } from '../commands.ts';
import { DebuggerDialog } from '../debugger-dialog.tsx';
import { lazily } from '../lazily.tsx';
import type { VaultDialogProps } from './challenge-dialog.tsx';

const Replay = lazily(async () => (await import('../../../tanks/view/replay/index.ts')).Replay);

interface Props extends VaultDialogProps {
  readonly challenge: Challenge;
  readonly onRetry: () => void;
}

/** However it is closed, the duel is settled: its end follows from the two programs, watched or not. */
export function DuelDialog({ session, vault, challenge, onClose, onRetry }: Props): JSX.Element {
  const duel = useMemo(() => duelOf(vault, challenge.program), []);
  /** The turn that the replay is paused at, with its debugger unfolded. */
  const held = useSignal(challenge.watched || undefined);
  const result = useSignal<MatchResult | undefined>(undefined);
  const onTurn = useCallback((turn: number, ending?: MatchResult): void => {
    session.send(order({ type: 'watchDuel', turn }));
    if (!ending || result.peek()) return;
    result.value = ending;
    if (ending.winner !== 'blue') held.value = turn;
  }, []);

  const verdict = useRef<HTMLDivElement>(null);
  // The focus does not start on Close, where one press too many would end the duel unseen.
  useLayoutEffect(() => {
    (verdict.current?.querySelector<HTMLElement>('.button-primary') ?? verdict.current)?.focus();
  }, [result.value]);

  const settleThen = (next: () => void) => (): void => {
    session.send(order({ type: 'settleDuel' }));
    if (vaultHere(clockworkOf(session.game))?.open) void playSound(SOUNDS.grinding);
    next();
  };
  function takeToArena(): void {
    onClose();
    handOver({ duel });
    tell('When Blue wins here, go back to the Tombs and choose its program at the vault.');
  }

  const isWon = result.value?.winner === 'blue';
  const isLost = result.value !== undefined && !isWon;
  return (
    <DebuggerDialog title={`The duel with the ${vault.guard}`} onClose={settleThen(onClose)}>
      <div class="duel">
        <div
          class="duel-verdict"
          data-won={isWon || undefined}
          data-lost={isLost || undefined}
          tabIndex={-1}
          ref={verdict}
        >
          <p role="status">
            {result.value ? (
              <Verdict result={result.value} guard={vault.guard} />
            ) : (
              'Only a win opens the vault.'
            )}
          </p>
          {isWon && <Button label="Open the vault" kind="primary" onClick={settleThen(onClose)} />}
          {isLost && (
            <>
              <Button
                label="Work on it in the arena"
                hint="Puts both programs in the editors, on this arena"
                onClick={settleThen(takeToArena)}
              />
              <Button label="Try another program" kind="primary" onClick={settleThen(onRetry)} />
            </>
          )}
        </div>
        <Replay duel={duel} ruleset={duelRuleset()} turn={held.value} onTurn={onTurn} />
      </div>
    </DebuggerDialog>
  );
}

function Verdict({ result, guard }: { result: MatchResult; guard: string }): JSX.Element {
  const headline: Partial<Record<MatchResult['winner'], string>> = {
    blue: `The ${guard} is beaten.`,
    red: `The ${guard} wins.`,
    draw: `The ${guard} holds out.`,
  };
  return (
    <>
      <strong>{headline[result.winner]}</strong> {verdictOf(result).why}
    </>
  );
}
