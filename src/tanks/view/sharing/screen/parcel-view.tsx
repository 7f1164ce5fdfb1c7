import type { JSX } from 'preact';
import type { Ruleset } from '../../../../engine/index.ts';
import { Button } from '../../../../ui/index.ts';
import { InstructionSet } from '../../../../vm/index.ts';
import { type Arena, type Duel, SIDE_NAMES, SIDES, startOf } from '../../../index.ts';
import type { Parcel } from '../../../sharing/index.ts';
import { ArenaPicture } from '../../arena-editor/arena-picture.tsx';
import { Replay } from '../../replay/index.ts';
import { handOver } from '../hand-over.ts';
import { downloadParcel, titleOf } from '../parcels.ts';
import { ShareButton } from '../share-button.tsx';
import { keepArena, keepProgram, type Listing, tidyProgram } from './keeping.ts';
import { SourceListing } from './source-listing.tsx';

interface ViewProps {
  readonly ruleset: Ruleset;
  readonly parcel: Parcel;
}

/** Shows what was shared. Nothing of the student's changes until they press a button. */
export function ParcelView({ ruleset, parcel }: ViewProps): JSX.Element {
  return (
    <main class={`shared shared-${parcel.kind}`}>
      <header class="shared-head">
        <div class="shared-title">
          <p class="shared-kind">
            Shared {parcel.kind}
            {parcel.kind === 'match' && optionsOf(parcel.duel)}
          </p>
          <h1>{titleOf(parcel)}</h1>
        </div>
        <div class="shared-actions">
          {parcel.kind === 'program' && <ProgramActions program={parcel} />}
          {parcel.kind === 'arena' && <ArenaActions arena={parcel.arena} />}
          {parcel.kind === 'match' && <MatchActions duel={parcel.duel} />}
        </div>
        <Button icon="download" label="Download" iconOnly onClick={() => downloadParcel(ruleset, parcel)} />
        <ShareButton ruleset={ruleset} parcel={() => parcel} iconOnly />
      </header>
      {parcel.kind === 'program' && <SourceListing source={parcel.source} set={InstructionSet.of(ruleset)} />}
      {parcel.kind === 'arena' && <ArenaFigure arena={parcel.arena} />}
      {parcel.kind === 'match' && <Replay duel={parcel.duel} ruleset={ruleset} />}
    </main>
  );
}

function optionsOf({ seed, turnLimit, core }: Duel): string {
  return ` · seed ${seed} · up to ${turnLimit.toLocaleString('en')} turns${core ? ' · core only' : ''}`;
}

function ProgramActions({ program }: { program: Listing }): JSX.Element {
  return (
    <>
      <Button icon="save" label="Save to my library" kind="primary" onClick={() => keepProgram(program)} />
      {SIDES.map((side) => (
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

function ArenaActions({ arena }: { arena: Arena }): JSX.Element {
  return (
    <>
      <Button icon="save" label="Save to my arenas" kind="primary" onClick={() => keepArena(arena)} />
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
          onClick={() => keepProgram({ name: names[side], source: sources[side] })}
        />
      ))}
      <Button
        icon="save"
        label="Save arena"
        hint={`Copy ${arena.name} to your arenas`}
        onClick={() => keepArena(arena)}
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
      <ArenaPicture arena={arena} />
      <figcaption class="muted">{[arena.description, ...starts].join(' ')}</figcaption>
    </figure>
  );
}
