import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { Button, download, Tabs } from '../../../../ui/index.ts';
import {
  canPlay,
  MAX_ARENAS,
  matchesProblem,
  POINTS,
  RoundRobin,
  standingsCsv,
  startsOf,
} from '../../../tournament/index.ts';
import { ArenaPicture } from '../../arena-editor/arena-picture.tsx';
import type { Classroom, Played } from '../state/classroom.ts';
import { ArenaChoice } from './arena-choice.tsx';
import { HeadToHead } from './head-to-head.tsx';
import { ModsUsed } from './mod-choice.tsx';
import { Standings } from './standings.tsx';

const SHEETS = [
  { id: 'standings', label: 'Standings' },
  { id: 'head-to-head', label: 'Head to head' },
] as const;

function whyNotPlay({ entrants, matches }: RoundRobin, arenas: number): string | undefined {
  if (entrants < 2) return 'A tournament needs two entries that are ready.';
  return arenas < 1 || arenas > MAX_ARENAS
    ? `Choose from 1 to ${MAX_ARENAS} arenas.`
    : matchesProblem(matches);
}

export function RoundRobinPanel({ classroom }: { classroom: Classroom }): JSX.Element {
  const { classEntries, jobs } = classroom;
  const { arenas, core } = classroom.rules.value;
  const { ruleset, forMatches } = classEntries.list.value;
  const choosing = useSignal(false);
  const played = classroom.played.value;
  const roundRobin = new RoundRobin(forMatches.filter(canPlay).length, startsOf({ arenas }).length);
  const { matches } = roundRobin;
  return (
    <>
      <div class="task-bar">
        <Button
          icon="walls"
          label="Arenas"
          onClick={() => {
            choosing.value = true;
          }}
        />
        <p class="task-about">{arenas.map(({ name }) => name).join(', ') || 'None is chosen'}</p>
        <label class="check" title="Rejects a program that goes beyond the 15 core instructions">
          <input
            type="checkbox"
            checked={core}
            onChange={({ currentTarget }) => classroom.changeRules({ core: currentTarget.checked })}
          />
          Core instructions only
        </label>
        <Button
          icon="play"
          label={matches > 0 ? `Play ${matches.toLocaleString('en')} matches` : 'Play'}
          kind="primary"
          disabledBecause={jobs.busyBecause ?? whyNotPlay(roundRobin, arenas.length)}
          onClick={() => classroom.play()}
        />
      </div>
      {played ? <Sheets classroom={classroom} played={played} /> : <Invitation classroom={classroom} />}
      {choosing.value && (
        <ArenaChoice
          ruleset={ruleset}
          chosen={arenas}
          onChoose={(chosen) => classroom.chooseArenas(chosen)}
          onClose={() => {
            choosing.value = false;
          }}
        />
      )}
    </>
  );
}

function Invitation({ classroom }: { classroom: Classroom }): JSX.Element {
  return (
    <div class="task-invitation">
      <div class="task-pictures">
        {classroom.rules.value.arenas.slice(0, 4).map((arena) => (
          <ArenaPicture key={arena} arena={arena} />
        ))}
      </div>
      <h2>Everyone plays everyone</h2>
      <p class="muted">
        Each pair meets from both sides on every arena, for {POINTS.win} points a win and {POINTS.draw} a
        draw. Afterwards, any match opens in the debugger.
      </p>
      <p>
        {classroom.entries.value.filter(canPlay).length < 2
          ? 'Add two programs or more, or try the sample class.'
          : 'The class is ready: press Play.'}
      </p>
    </div>
  );
}

function Sheets({ classroom, played }: { classroom: Classroom; played: Played }): JSX.Element {
  const { sheet, classEntries, rules } = classroom;
  const { tournament, entries, ruleset } = played;
  const isStale =
    entries !== classEntries.list.value.forMatches ||
    JSON.stringify(tournament.lineup.arenas) !== JSON.stringify(rules.value.arenas);
  const saveCsv = (): void =>
    download(
      'standings.csv',
      standingsCsv(
        tournament,
        entries.filter((entry) => !canPlay(entry)),
        ruleset,
      ),
    );
  return (
    <>
      {isStale && (
        <p class="task-stale">
          The class or its rules have changed since these results. Play again to bring them up to date.
        </p>
      )}
      <div class="sheet-bar">
        <Tabs
          label="Results"
          tabs={SHEETS}
          selected={sheet.value}
          onSelect={(id) => {
            sheet.value = id;
          }}
        />
        <Button icon="download" label="Download CSV" onClick={saveCsv} />
      </div>
      <ModsUsed ruleset={ruleset} />
      <div id={sheet.value} class="classroom-task" role="tabpanel" aria-labelledby={`${sheet.value}-tab`}>
        {sheet.value === 'standings' ? (
          <Standings tournament={tournament} onChoose={(row) => classroom.showRow(row)} />
        ) : (
          <HeadToHead classroom={classroom} tournament={tournament} ruleset={ruleset} />
        )}
      </div>
    </>
  );
}
