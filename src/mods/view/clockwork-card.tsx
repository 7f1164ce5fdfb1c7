import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import { changeSettings, settings } from '../../ui/index.ts';

/** Clockwork comes with the game, so it can be switched off, but not edited or removed. */
export function ClockworkCard({ onChange }: { onChange: () => void }): JSX.Element {
  const isOn = !settings.value.clockworkOff;
  const about = useId();
  function toggle(): void {
    changeSettings({ clockworkOff: isOn });
    onChange();
  }
  return (
    <li class="mod-card panel" data-checked={isOn}>
      <button type="button" role="switch" aria-checked={isOn} aria-describedby={about} onClick={toggle}>
        Clockwork
      </button>
      <p id={about} class="muted">
        Tank programs go down into the Tombs: a scout, sentry vaults and three lessons. Switching it off loses
        nothing.
      </p>
      <div class="mod-actions">
        <code class="muted">clockwork, built in</code>
      </div>
    </li>
  );
}
