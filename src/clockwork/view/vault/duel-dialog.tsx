import type { JSX } from 'preact';
import { useCallback, useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { SIDE_NAMES } from '../../../tanks/index.ts';
import type { LadderResult } from '../../../tanks/ladder/index.ts';
import { handOver, ResultGrid } from '../../../tanks/view/parts/index.ts';
import { counted, SOUNDS } from '../../../tombs/view/extending/index.ts';
import { Button, playSound, tell } from '../../../ui/index.ts';
import { type Challenge, clockworkOf, duelRuleset, playDuel, vaultHere } from '../../rules/view.ts';
import { order } from '../commands.ts';
import { DebuggerDialog } from '../debugger-dialog.tsx';
import { lazily } from '../lazily.tsx';
import type { VaultDialogProps } from './challenge-dialog.tsx';

const Replay = lazily(async () => (await import('../../../tanks/view/replay/index.ts')).Replay);

interface Props extends VaultDialogProps {
  readonly challenge: Challenge;
  readonly onRetry: () => void;
}

/** The result of every match at once, and a replay of one. However it is closed, the duel is settled. */
export function DuelDialog({ session, vault, challenge, onClose, onRetry }: Props): JSX.Element {
  const played = useMemo(() => playDuel(vault, challenge.program), []);
  const { bouts, beaten } = played;
  const bout = bouts.at(challenge.match ?? 0) ?? bouts[0];
  /** After a reload, the turn that the replay is paused at. */
  const held = useMemo(() => challenge.watched || undefined, [bout]);
  const watch = (match: number, turn: number): unknown =>
    session.send(order({ type: 'watchDuel', match, turn }));
  const onTurn = useCallback((turn: number) => watch(bouts.indexOf(bout), turn), [bout]);

  const verdict = useRef<HTMLDivElement>(null);
  // The focus starts on no button, where one press too many would end the duel unseen.
  useLayoutEffect(() => verdict.current?.focus(), []);

  const settleThen = (next: () => void) => (): void => {
    session.send(order({ type: 'settleDuel' }));
    if (vaultHere(clockworkOf(session.game))?.open) void playSound(SOUNDS.grinding);
    next();
  };
  function takeToArena(): void {
    onClose();
    handOver({ duel: bout.duel });
    tell(
      `Your program drives ${SIDE_NAMES[bout.side]}. When it is better, choose it at the vault in the Tombs.`,
    );
  }

  return (
    <DebuggerDialog title={`The duel with the ${vault.guard}`} onClose={settleThen(onClose)}>
      <div class="duel">
        <div class="duel-verdict" data-won={beaten || undefined} tabIndex={-1} ref={verdict}>
          <div role="status">
            <Verdict played={played} guard={vault.guard} />
            <p class="muted">
              Below is start {bout.start}, as {SIDE_NAMES[bout.side]}. Choose any match.
            </p>
          </div>
          <ResultGrid
            bouts={bouts}
            chosen={bout}
            isSmall
            onChoose={(chosen) => chosen !== bout && watch(bouts.indexOf(chosen), 0)}
          />
          {beaten ? (
            <Button label="Open the vault" kind="primary" onClick={settleThen(onClose)} />
          ) : (
            <>
              <Button
                label="Work on it in the arena"
                hint="Puts both programs in the editors, on this match's starts"
                onClick={settleThen(takeToArena)}
              />
              <Button label="Try another program" kind="primary" onClick={settleThen(onRetry)} />
            </>
          )}
        </div>
        <Replay duel={bout.duel} side={bout.side} ruleset={duelRuleset()} turn={held} onTurn={onTurn} />
      </div>
    </DebuggerDialog>
  );
}

function Verdict({ played, guard }: { played: LadderResult; guard: string }): JSX.Element {
  const { beaten, points, rungPoints } = played;
  const isTie = points === rungPoints;
  const failure = isTie ? 'holds out' : 'wins';
  return (
    <p>
      <strong>
        The {guard} {beaten ? 'is beaten' : failure}.
      </strong>{' '}
      You earned {counted(points, 'point')}, and it earned {rungPoints}.{isTie && ' A tie is not enough.'}
    </p>
  );
}
