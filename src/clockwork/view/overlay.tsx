// The way from the dungeon's menus to Clockwork's dialogs.
import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { MenuEntry, OverlayProps, Session } from '../../tombs/view/extending/index.ts';
import { clockworkOf, vaultHere } from '../rules/view.ts';
import { order } from './commands.ts';
import { ReleaseDialog, SCOUT_KEY } from './scout/release-dialog.tsx';
import { WatchDialog } from './scout/watch-dialog.tsx';
import { whereItLies } from './scout/wording.ts';
import { ChallengeDialog } from './vault/challenge-dialog.tsx';
import { DuelDialog } from './vault/duel-dialog.tsx';

/** A run or a duel in progress has its dialog whatever this says, and so has it again after a reload. */
const asked = signal<'release' | 'watch' | 'challenge' | undefined>(undefined);

function ask(dialog?: typeof asked.value): void {
  asked.value = dialog;
}

export function scoutEntries(session: Session): MenuEntry[] {
  const { game } = session;
  const { scout } = clockworkOf(game);
  if (!scout) return [];
  const refusal =
    scout.status === 'lying'
      ? whereItLies(game, scout)
      : session.refusal(order({ type: 'releaseScout', watched: false }));
  return [{ label: 'Scout', action: SCOUT_KEY, refusal, run: () => ask('release') }];
}

export function vaultEntries({ game }: Session): MenuEntry[] {
  const vault = vaultHere(clockworkOf(game));
  return vault && !vault.open ? [{ label: 'Challenge the vault', run: () => ask('challenge') }] : [];
}

export function Overlay({ session, announce }: OverlayProps): JSX.Element | null {
  const clockwork = clockworkOf(session.game);
  const { scout, challenge } = clockwork;
  const vault = vaultHere(clockwork);
  const isRunning = scout?.status === 'running';
  // The dialog stays open after the run, to show how it ended.
  useLayoutEffect(() => (isRunning ? ask('watch') : undefined), [isRunning]);
  useLayoutEffect(() => () => ask(), []);
  const lastTried = useRef(challenge?.program);
  lastTried.current = challenge?.program ?? lastTried.current;

  // Camp may have been made while Clockwork was off. The run or the duel goes on when it is broken.
  if (session.game.scene.mode !== 'exploring') return null;
  const shared = { session, announce, onClose: () => ask() };
  if (scout && (isRunning || asked.value === 'watch')) return <WatchDialog {...shared} scout={scout} />;
  if (scout && asked.value === 'release') return <ReleaseDialog {...shared} scout={scout} />;
  if (vault && challenge)
    return <DuelDialog {...shared} vault={vault} challenge={challenge} onRetry={() => ask('challenge')} />;
  if (vault && asked.value === 'challenge')
    return <ChallengeDialog {...shared} vault={vault} lastTried={lastTried.current} />;
  return null;
}
