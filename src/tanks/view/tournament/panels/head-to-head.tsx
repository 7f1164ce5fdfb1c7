import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { CrossTable } from './cross-table.tsx';
import { EntryChoice } from './entry-choice.tsx';
import { Meetings, type MeetingsProps } from './meetings.tsx';

/** The grid, and beside it the matches of the pair that is chosen. */
export function HeadToHead({ classroom, tournament, ruleset }: MeetingsProps): JSX.Element {
  const pair = useRef<HTMLElement>(null);
  return (
    <div class="head-to-head">
      <CrossTable
        tournament={tournament}
        cell={classroom.cell}
        onEnter={() => pair.current?.querySelector('button')?.focus()}
      />
      <section class="pair" aria-label="The pair's matches" ref={pair}>
        <Meetings classroom={classroom} tournament={tournament} ruleset={ruleset} />
        <EntryChoice cell={classroom.cell} standings={tournament.standings} label="Entry" axis="row" />
        <EntryChoice cell={classroom.cell} standings={tournament.standings} label="Against" axis="column" />
      </section>
    </div>
  );
}
