import type { JSX } from 'preact';
import type { Cost, GameId } from '../index.ts';
import { type Findings, GAME_NAMES } from './inspection/mods-inspection.ts';

const SAMPLE_NAMES: Readonly<Record<GameId, string>> = {
  tanks: 'sample matches between the two opening programs',
  tombs: 'a sample walk, with battles',
};

/** A game's systems in the order that they run, and what each costs. */
export function SystemTable({ game, findings }: { game: GameId; findings: Findings }): JSX.Element {
  const { order, costs, problem } = findings;
  const total = [...(costs?.values() ?? [])].reduce((sum, { time }) => sum + time, 0);
  return (
    <section class={`systems panel mods-of-${game}`} aria-label={GAME_NAMES[game]}>
      <h2>{GAME_NAMES[game]}</h2>
      <p class={problem ? 'problem' : 'muted'} role="status">
        {problem ?? (costs ? `Timed on this device, over ${SAMPLE_NAMES[game]}.` : 'Timing the systems…')}
      </p>
      {order && (
        <table>
          <thead>
            <tr>
              {['Phase', 'System', 'Runs', 'Each', 'Share'].map((heading) => (
                <th key={heading} scope="col" class={heading === 'Runs' ? 'system-runs' : undefined}>
                  {heading}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {order.slots.map(({ phase, system, mod, replaces }) => (
              <tr key={system} class={mod && 'from-mod'}>
                <td class="muted">{phase}</td>
                <th scope="row">
                  {system}
                  {mod && (
                    <small>
                      from {mod}
                      {replaces && `, in place of ${replaces}`}
                    </small>
                  )}
                </th>
                <CostCells cost={costs?.get(system)} total={total} />
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {order?.disabled.map(({ system, mod }) => (
        <p key={`${system} ${mod}`} class="muted">
          {system} is switched off by {mod}.
        </p>
      ))}
    </section>
  );
}

function CostCells({ cost, total }: { cost?: Cost; total: number }): JSX.Element {
  if (!cost?.calls)
    return (
      <>
        <td class="system-runs" />
        <td colSpan={2} class="muted">
          {cost && 'did not run'}
        </td>
      </>
    );
  const share = `${Math.round((cost.time / (total || 1)) * 100)}%`;
  return (
    <>
      <td class="system-runs">{cost.calls.toLocaleString('en-GB')}</td>
      <td>{((cost.time / cost.calls) * 1000).toFixed(1)} µs</td>
      <td class="system-share" style={{ '--share': share }}>
        {share}
      </td>
    </>
  );
}
