import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { translateProgram } from '../../../../compiler/index.ts';
import type { Ruleset } from '../../../../engine/index.ts';
import { Button } from '../../../../ui/index.ts';
import { InstructionSet } from '../../../../vm/index.ts';
import {
  type Arena,
  type Duel,
  type Melee,
  SIDE_NAMES,
  SIDES,
  specOfMelee,
  startOf,
} from '../../../index.ts';
import type { SharedItem } from '../../../sharing/index.ts';
import { ArenaPicture } from '../../arena-editor/arena-picture.tsx';
import { MatchReplay, Replay } from '../../replay/index.ts';
import { handOver, handOverMelee, handOverToPlayground } from '../hand-over.ts';
import { ShareButton } from '../share-button.tsx';
import { downloadItem, titleOf } from '../shared-items.ts';
import { type Listing, saveArenaCopy, saveProgramCopy, tidyProgram } from './save-copy.ts';
import { SourceListing } from './source-listing.tsx';

const MAX_INPUT_SHOWN = 2000;

interface ViewProps {
  readonly ruleset: Ruleset;
  readonly item: SharedItem;
}

/** Shows what was shared. Nothing of the student's changes until they press a button. */
export function SharedItemView({ ruleset, item }: ViewProps): JSX.Element {
  return (
    <main class={`shared shared-${item.kind === 'melee' ? 'match' : item.kind}`}>
      <header class="shared-head">
        <div class="shared-title">
          <p class="shared-kind">
            Shared {item.kind}
            {item.kind === 'match' && optionsOf(item.duel)}
            {item.kind === 'melee' && optionsOf(item.melee)}
          </p>
          <h1>{titleOf(item)}</h1>
        </div>
        <div class="shared-actions">
          {item.kind === 'program' && <ProgramActions program={item} ruleset={ruleset} />}
          {item.kind === 'arena' && <ArenaActions arena={item.arena} />}
          {item.kind === 'match' && <MatchActions duel={item.duel} />}
          {item.kind === 'melee' && <MeleeActions melee={item.melee} />}
        </div>
        <Button icon="download" label="Download" iconOnly onClick={() => downloadItem(ruleset, item)} />
        <ShareButton ruleset={ruleset} item={() => item} iconOnly />
      </header>
      {item.kind === 'program' && (
        <SourceListing source={item.source} syntax={item.syntax} set={InstructionSet.of(ruleset)} />
      )}
      {item.kind === 'program' && item.input && <InputListing input={item.input} />}
      {item.kind === 'arena' && <ArenaFigure arena={item.arena} />}
      {item.kind === 'match' && <Replay duel={item.duel} ruleset={ruleset} />}
      {item.kind === 'melee' && <MeleeReplay melee={item.melee} ruleset={ruleset} />}
    </main>
  );
}

function optionsOf({ seed, turnLimit, core }: Duel | Melee): string {
  return ` · seed ${seed} · up to ${turnLimit.toLocaleString('en')} turns${core ? ' · core only' : ''}`;
}

function ProgramActions({ program, ruleset }: { program: Listing; ruleset: Ruleset }): JSX.Element {
  const isFromPlayground = program.input !== undefined;
  const needsNoArena = useMemo(
    () =>
      translateProgram(program, { set: InstructionSet.of(ruleset), standalone: true }).bytecode !== undefined,
    [program, ruleset],
  );
  return (
    <>
      {(isFromPlayground || needsNoArena) && (
        <Button
          icon="play"
          label="Open in the playground"
          kind={isFromPlayground ? 'primary' : 'plain'}
          hint="What is in the playground now will be kept in your library"
          onClick={() => handOverToPlayground(tidyProgram(program))}
        />
      )}
      <Button
        icon="save"
        label="Save to my library"
        kind={isFromPlayground ? 'plain' : 'primary'}
        onClick={() => saveProgramCopy(program)}
      />
      {!isFromPlayground &&
        SIDES.map((side) => (
          <Button
            key={side}
            label={`Edit as ${SIDE_NAMES[side]}`}
            hint="What is in that editor now will be kept in your library"
            onClick={() => handOver({ side, ...tidyProgram(program) })}
          />
        ))}
    </>
  );
}

function InputListing({ input }: { input: string }): JSX.Element {
  return (
    <section class="shared-input panel" aria-label="Input">
      <h2>Input</h2>
      <pre>{input.length > MAX_INPUT_SHOWN ? `${input.slice(0, MAX_INPUT_SHOWN)}…` : input}</pre>
    </section>
  );
}

function ArenaActions({ arena }: { arena: Arena }): JSX.Element {
  return (
    <>
      <Button icon="save" label="Save to my arenas" kind="primary" onClick={() => saveArenaCopy(arena)} />
      <Button icon="play" label="Play here" onClick={() => handOver({ arena })} />
    </>
  );
}

function MatchActions({ duel: { names, sources, arena } }: { duel: Duel }): JSX.Element {
  return (
    <>
      {SIDES.map((side) => (
        <Button
          key={side}
          icon="save"
          label={`Save ${SIDE_NAMES[side]}`}
          hint={`Copy ${names[side]} to your library`}
          onClick={() => saveProgramCopy({ name: names[side], ...sources[side] })}
        />
      ))}
      <Button
        icon="save"
        label="Save arena"
        hint={`Copy ${arena.name} to your arenas`}
        onClick={() => saveArenaCopy(arena)}
      />
    </>
  );
}

function MeleeReplay({ melee, ruleset }: { melee: Melee; ruleset: Ruleset }): JSX.Element {
  return <MatchReplay spec={useMemo(() => specOfMelee(melee), [melee])} ruleset={ruleset} />;
}

function MeleeActions({ melee }: { melee: Melee }): JSX.Element {
  function edit(): void {
    const programs = melee.sources.map((text, tank) => tidyProgram({ name: melee.names[tank], ...text }));
    handOverMelee({ ...melee, names: programs.map(({ name }) => name), sources: programs });
  }
  return (
    <>
      <Button
        icon="rename"
        label="Edit this melee"
        hint="Unsaved work in your own melee will be kept in your library"
        onClick={edit}
      />
      <Button
        icon="save"
        label="Save arena"
        hint={`Copy ${melee.arena.name} to your arenas`}
        onClick={() => saveArenaCopy(melee.arena)}
      />
    </>
  );
}

function ArenaFigure({ arena }: { arena: Arena }): JSX.Element {
  const starts = SIDES.map(
    (side) => `${SIDE_NAMES[side]} starts at ${startOf(arena, side).x}, ${startOf(arena, side).y}.`,
  );
  return (
    <figure class="panel">
      <ArenaPicture arena={arena} isDetailed />
      <figcaption class="muted">{[arena.description, ...starts].join(' ')}</figcaption>
    </figure>
  );
}
