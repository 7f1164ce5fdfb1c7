import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { Button, Confirm } from '../../../ui/index.ts';
import type { Game } from '../../rules/view.ts';
import { lookOf, Portrait } from '../art/index.ts';
import { OptionsDialog } from '../options-dialog.tsx';
import { type Backup, exportBackup } from '../saves/backup-file.ts';
import type { GameLoader } from '../saves/game-loader.ts';
import { SaveNeedsMod } from '../saves/save-files.ts';
import type { SlotContents, Slots } from '../saves/slots.ts';
import { downloadBackup, ImportDialog, useBackupChooser } from './backups.tsx';
import { NewGameDialog } from './new-game-dialog.tsx';
import { OriginalsDialog } from './originals-dialog.tsx';
import { Summary } from './summary.tsx';
import { WithoutModsDialog } from './without-mods.tsx';

export function TitleCard({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <div class="title-screen">
      <div class="title-menu">
        <h1>
          <small>The</small> Tombs
        </h1>
        {children}
      </div>
    </div>
  );
}

function PartyPortraits({ game }: { game: Game }): JSX.Element {
  return (
    <div class="title-party">
      {game.members.map((hero) => (
        <Portrait key={hero.id} look={lookOf(game, hero)} size={46} />
      ))}
    </div>
  );
}

function SlotProblem({
  name,
  slot: { problem, good },
}: {
  name: string;
  slot: SlotContents;
}): JSX.Element | null {
  if (!problem) return null;
  return (
    <p class="title-trouble" role="alert">
      Your latest {name} {problem.message} It has been left as it is. {good && 'The last good one is below.'}
      {problem instanceof SaveNeedsMod && <a href="#/mods">Open Mods</a>}
    </p>
  );
}

export function TitleScreen({ gameLoader, slots }: { gameLoader: GameLoader; slots?: Slots }): JSX.Element {
  const [question, ask] = useState<'new' | 'manual' | 'options' | 'originals' | Backup | SaveNeedsMod>();
  const { auto, manual, originals }: Slots = slots ?? { auto: {}, manual: {}, originals: [] };
  const [waiting, waitingManual] = [auto, manual].map(({ problem }) =>
    problem instanceof SaveNeedsMod ? problem : undefined,
  );
  const refusal = waiting && 'It would replace the autosave. Switch its mod on, or go on without it, first.';
  const stored = (auto.good ?? manual.good)?.campaign;
  const exported = waiting?.parts ?? stored ?? waitingManual?.parts;
  // Storage that cannot be read just now may well hold a game.
  const isStored =
    !slots || originals.length > 0 || [auto, manual].some(({ good, problem }) => good ?? problem);
  const replaces = isStored ? { game: stored?.game, originals: originals.length } : undefined;
  const loadManual = (): void => void (manual.good && gameLoader.resume(manual.good.campaign, false));

  const chooseBackup = useBackupChooser(gameLoader.ruleset, (backup) =>
    replaces || backup.removals ? ask(backup) : gameLoader.restore(backup),
  );
  // So that Enter goes on with the game.
  useLayoutEffect(() => document.querySelector<HTMLElement>('.title-screen .button-primary')?.focus(), []);

  return (
    <TitleCard>
      <p class="title-lead">Parties come and go. The dungeons stay.</p>
      {!slots && (
        <p class="title-trouble" role="alert">
          This browser's storage cannot be read, so any saved game cannot be shown.{' '}
          <button type="button" class="link" onClick={() => gameLoader.enter()}>
            Try again
          </button>
          , or play a new game and export it from Options to keep it.
        </p>
      )}
      <SlotProblem name="autosave" slot={auto} />
      {waiting?.reduced && (
        <div class="title-choice">
          <Button label="Go on without the mod" kind="primary" onClick={() => ask(waiting)} />
        </div>
      )}
      <SlotProblem name="manual save" slot={manual} />
      {auto.good && (
        <div class="title-choice">
          <PartyPortraits game={auto.good.campaign.game} />
          <Button
            label={auto.problem ? 'Continue from the last good save' : 'Continue'}
            kind="primary"
            onClick={() => auto.good && gameLoader.resume(auto.good.campaign, !auto.problem)}
          />
          <Summary {...auto.good} />
        </div>
      )}
      {manual.good && (
        <div class="title-choice">
          <Button
            label="Load the manual save"
            disabledBecause={refusal}
            onClick={() => (auto.good ? ask('manual') : loadManual())}
          />
          <Summary {...manual.good} />
        </div>
      )}
      {waitingManual?.reduced && !waiting && (
        <div class="title-choice">
          <Button label="Load the manual save without the mod" onClick={() => ask(waitingManual)} />
        </div>
      )}
      <div class="title-choice">
        <Button label="New game" kind={stored || waiting ? 'plain' : 'primary'} onClick={() => ask('new')} />
      </div>
      <div class="title-backups">
        <Button
          icon="download"
          label="Export a backup"
          kind="quiet"
          disabledBecause={exported ? undefined : 'There is no game to export yet.'}
          onClick={() => exported && downloadBackup(exportBackup(exported, gameLoader.originals))}
        />
        <Button icon="upload" label="Import a backup" kind="quiet" onClick={chooseBackup} />
        {originals.length > 0 && (
          <Button
            icon="save"
            label={`Originals (${originals.length})`}
            kind="quiet"
            onClick={() => ask('originals')}
          />
        )}
        <Button icon="options" label="Options" kind="quiet" onClick={() => ask('options')} />
      </div>

      {question === 'new' && (
        <NewGameDialog
          replaces={replaces}
          onBegin={(seed, hardcore) => gameLoader.begin(seed, hardcore)}
          onClose={() => ask(undefined)}
        />
      )}
      {question === 'options' && <OptionsDialog onClose={() => ask(undefined)} />}
      {question === 'manual' && (
        <Confirm
          title="Load the manual save?"
          action="Load"
          onConfirm={loadManual}
          onClose={() => ask(undefined)}
        >
          Play goes on from there, and the autosave follows it. All that happened after the manual save will
          be lost.
        </Confirm>
      )}
      {question === 'originals' && originals.length > 0 && (
        <OriginalsDialog
          gameLoader={gameLoader}
          originals={originals}
          refusal={refusal}
          onClose={() => ask(undefined)}
        />
      )}
      {question instanceof SaveNeedsMod && question.reduced && (
        <WithoutModsDialog
          removals={question.reduced.removals}
          replacesAutosave={question === waitingManual && auto.good !== undefined}
          onConfirm={() => gameLoader.goOnWithoutMods(question)}
          onClose={() => ask(undefined)}
        />
      )}
      {typeof question === 'object' && 'campaign' in question && (
        <ImportDialog
          gameLoader={gameLoader}
          backup={question}
          replaces={replaces}
          onClose={() => ask(undefined)}
        />
      )}
    </TitleCard>
  );
}
