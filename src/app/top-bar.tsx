import type { JSX } from 'preact';
import logo from '../../assets/icon.svg';
import { Button, changeSettings, settings, showShortcuts } from '../ui/index.ts';
import { route } from './routes.ts';
import { Wordmark } from './wordmark.tsx';

const LINKS = [
  { path: '/tanks', label: 'Tanks' },
  { path: '/academy', label: 'Academy' },
  { path: '/tournament', label: 'Tournament' },
  { path: '/tombs', label: 'Tombs' },
  { path: '/mods', label: 'Mods' },
  { path: '/settings', label: 'Settings' },
];

export function TopBar(): JSX.Element {
  const { sound } = settings.value;
  return (
    <header class="top-bar">
      <a class="brand" href="#/" aria-label="Treads & Tombs: home">
        <img src={logo} alt="" width={26} height={26} />
        <Wordmark />
      </a>
      <nav aria-label="Screens">
        {LINKS.map(({ path, label }) => (
          <a key={path} href={`#${path}`} aria-current={route.value.path === path ? 'page' : undefined}>
            {label}
          </a>
        ))}
      </nav>
      <Button
        icon={sound ? 'sound' : 'mute'}
        label={sound ? 'Turn sound off' : 'Turn sound on'}
        iconOnly
        kind="quiet"
        onClick={() => changeSettings({ sound: !sound })}
      />
      <Button icon="keys" label="List the keys" iconOnly kind="quiet" onClick={showShortcuts} />
    </header>
  );
}
