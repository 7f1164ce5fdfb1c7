import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import logo from '../../assets/icon.svg';
import { Button, changeSettings, media, settings, showShortcuts } from '../ui/index.ts';
import { route } from './routes.ts';
import { Wordmark } from './wordmark.tsx';

interface Link {
  readonly path: string;
  readonly label: string;
  /** On a phone, it is under More. */
  readonly isSecondary?: boolean;
}

const LINKS: readonly Link[] = [
  { path: '/tanks', label: 'Tanks' },
  { path: '/academy', label: 'Academy' },
  { path: '/playground', label: 'Playground' },
  { path: '/tournament', label: 'Tournament', isSecondary: true },
  { path: '/tombs', label: 'Tombs' },
  { path: '/mods', label: 'Mods', isSecondary: true },
  { path: '/settings', label: 'Settings', isSecondary: true },
];

const isPhone = media('(width < 520px)');

function linkTo({ path, label }: Link): JSX.Element {
  return (
    <a key={path} href={`#${path}`} aria-current={route.value.path === path ? 'page' : undefined}>
      {label}
    </a>
  );
}

function MoreLinks({ links }: { links: readonly Link[] }): JSX.Element {
  const menu = useRef<HTMLDetailsElement>(null);
  useEffect(() => {
    function close(event: Event): void {
      const summary = menu.current?.querySelector('summary');
      if (!menu.current?.open) return;
      if (event instanceof KeyboardEvent ? event.key !== 'Escape' : event.target === summary) return;
      if (menu.current.contains(document.activeElement)) summary?.focus();
      menu.current.open = false;
    }
    const types = ['click', 'keydown', 'hashchange'];
    for (const type of types) addEventListener(type, close);
    return () => {
      for (const type of types) removeEventListener(type, close);
    };
  }, []);
  return (
    <details class="more-links" ref={menu}>
      <summary data-current={links.some(({ path }) => path === route.value.path)}>More</summary>
      <div class="panel">{links.map(linkTo)}</div>
    </details>
  );
}

export function TopBar(): JSX.Element {
  const { sound } = settings.value;
  const folded = isPhone.value ? LINKS.filter(({ isSecondary }) => isSecondary) : [];
  return (
    <header class="top-bar">
      <a class="brand" href="#/" aria-label="Treads & Tombs: home">
        <img src={logo} alt="" width={26} height={26} />
        <Wordmark />
      </a>
      <nav aria-label="Screens">
        {LINKS.filter((link) => !folded.includes(link)).map(linkTo)}
        {folded.length > 0 && <MoreLinks links={folded} />}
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
