import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { arenasByPair, BOTS, LADDER, SIDES } from '../../../tanks/index.ts';
import { StartsPicture, TANK_STARTERS } from '../../../tanks/view/parts/index.ts';
import { placeOf, type TombsCommand } from '../../../tombs/rules/view.ts';
import { CommandButton, capitalised, type Session } from '../../../tombs/view/extending/index.ts';
import { Button, Dialog, markAncestors } from '../../../ui/index.ts';
import { InstructionSet, isSameText, textOf } from '../../../vm/index.ts';
import type { ScoutProgram, Vault } from '../../rules/view.ts';
import { arenaOf, clockworkOf, duelRuleset, guardOf, PARTS, prizeOf } from '../../rules/view.ts';
import { order } from '../commands.ts';
import { type ProgramChoice, type ProgramGroup, useChoice, useOwnPrograms } from '../programs/choices.ts';
import { ProgramPicker } from '../programs/program-picker.tsx';

export interface VaultDialogProps {
  readonly session: Session;
  readonly vault: Vault;
  readonly onClose: () => void;
}

const STARTER: ProgramChoice = {
  id: 'starter',
  name: 'starter',
  summary: 'Only lies in wait.',
  source: TANK_STARTERS.asm,
};

function challengeWith(program: ScoutProgram): TombsCommand {
  return order({ type: 'challengeVault', name: program.name, ...textOf(program) });
}

export function ChallengeDialog(
  props: VaultDialogProps & { readonly lastTried?: ScoutProgram },
): JSX.Element {
  const { session, vault, lastTried, onClose } = props;
  const bots = duelRuleset().content(BOTS);
  const examples = useMemo(() => bots.filter((bot) => !session.refusal(challengeWith(bot))), []);
  // A match may have left a bot in an editor.
  const own = useOwnPrograms()?.filter((program) => !bots.some((bot) => isSameText(bot, program)));
  const groups: ProgramGroup[] = [
    { title: 'Your programs', isOwn: true, programs: own },
    {
      title: 'Examples',
      programs: [STARTER, ...examples.map((bot) => ({ ...bot, id: `example ${bot.name}` }))],
    },
  ];
  const [chosen, choose] = useChoice(groups, lastTried);
  const command = challengeWith(chosen);
  const guard = guardOf(vault);
  const arena = arenaOf(vault);
  const part = prizeOf(clockworkOf(session.game).parts, placeOf(vault.tile).depth);

  const holder = useRef<HTMLDivElement>(null);
  const isRead = groups[0].programs !== undefined;
  useLayoutEffect(
    () => holder.current?.querySelector<HTMLElement>(':checked')?.focus({ preventScroll: true }),
    [isRead],
  );

  return (
    <Dialog title="A sentry vault" wide class="dialog-challenge" onClose={onClose}>
      <div class="challenge" ref={holder}>
        <div class="challenge-terms">
          <StartsPicture arena={arena} />
          <dl>
            <dt>The guard</dt>
            <dd>
              <strong>{capitalised(guard.name)}</strong>, rung {LADDER.indexOf(guard) + 1} of {LADDER.length}{' '}
              on the ladder. <span class="flavour">{guard.hint}</span>
            </dd>
            <dt>The arena</dt>
            <dd>
              <strong>{capitalised(arena.name)}</strong>. You play {arenasByPair(arena).length * SIDES.length}{' '}
              matches, as Blue and as Red from each start, and need more points than the guard.
            </dd>
            <dt>The prize</dt>
            <dd>
              {part ? (
                <>
                  A rich chest, and <strong>{PARTS[part].title}</strong> for the scout. {PARTS[part].effect}
                </>
              ) : (
                'A rich chest.'
              )}
            </dd>
          </dl>
        </div>
        <ProgramPicker
          groups={groups}
          chosen={chosen}
          onChoose={choose}
          lessons="#/academy"
          problem={session.refusal(command)}
          set={InstructionSet.of(duelRuleset())}
        />
      </div>
      <div class="dialog-actions pinned challenge-actions" ref={markAncestors('pinned')}>
        <p class="muted">Losing costs nothing.</p>
        <Button label="Leave it" onClick={onClose} />
        <CommandButton session={session} label="Begin the duel" kind="primary" command={command} />
      </div>
    </Dialog>
  );
}
