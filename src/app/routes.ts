import { type ReadonlySignal, signal } from '@preact/signals';
import type { FunctionComponent } from 'preact';
import type { Ruleset } from '../engine/index.ts';
import { loadSettings } from '../ui/index.ts';
import { HomeScreen } from './home-screen.tsx';
import { NotFound } from './missing-screens.tsx';
import { hasClockwork, onModsChanged, withRules } from './mods/starting.ts';
import { SettingsScreen } from './settings-screen.tsx';

export interface Route {
  readonly path: string;
  readonly title: string;
  /** Other addresses that are this route's too. */
  readonly claims?: RegExp;
  /** Whether mods change it. */
  readonly isGame?: boolean;
  /** Called once, on the first visit. A game is imported here, so that the home screen stays light. */
  readonly load: () => FunctionComponent | Promise<FunctionComponent>;
}

/** A page that opens on a game gets here before the settings have been read, and they say whether it is on. */
async function ifClockwork<T>(load: () => Promise<T>): Promise<T | undefined> {
  await loadSettings();
  return hasClockwork() ? load() : undefined;
}

async function importTombs(): Promise<(ruleset: Ruleset) => FunctionComponent> {
  const [{ loadTombsScreen }, clockwork] = await Promise.all([
    import('../tombs/view/index.tsx'),
    ifClockwork(() => import('../clockwork/view/index.ts')),
  ]);
  return (ruleset) => loadTombsScreen(ruleset, clockwork ? [clockwork.clockworkExtension] : []);
}

/** Gives a screen the later lessons, with Clockwork's if it is switched on. Those bring the Tombs' rules, so no other screen has them. */
async function withLessons<Rest extends unknown[], T>(
  opening: Promise<(ruleset: Ruleset, ...rest: Rest) => T>,
): Promise<(ruleset: Ruleset, ...rest: Rest) => T> {
  const [open, { withMachineLessons }, clockwork] = await Promise.all([
    opening,
    import('../tanks/academy/machine-lessons/index.ts'),
    ifClockwork(() => import('../clockwork/view/academy/index.tsx')),
  ]);
  return (ruleset, ...rest) => open((clockwork?.withShownLessons ?? withMachineLessons)(ruleset), ...rest);
}

const ROUTES: readonly Route[] = [
  { path: '/', title: 'Home', load: () => HomeScreen },
  {
    path: '/tanks',
    title: 'Assembly Tanks',
    isGame: true,
    load: () =>
      withRules(
        'tanks',
        import('../tanks/view/index.tsx').then((view) => view.loadTanksScreen),
      ),
  },
  {
    path: '/melee',
    title: 'Melee',
    isGame: true,
    load: () =>
      withRules(
        'tanks',
        import('../tanks/view/melee/index.tsx').then((view) => view.loadMeleeScreen),
      ),
  },
  {
    path: '/academy',
    title: 'Academy',
    claims: /^#\/*academy\//i,
    isGame: true,
    load: () =>
      withRules(
        'tanks',
        withLessons(import('../tanks/view/academy/index.tsx').then((view) => view.loadAcademyScreen)),
      ),
  },
  {
    path: '/playground',
    title: 'Playground',
    isGame: true,
    load: () =>
      withRules(
        'tanks',
        import('../tanks/view/playground/index.tsx').then((view) => view.loadPlaygroundScreen),
      ),
  },
  {
    path: '/tournament',
    title: 'Tournament',
    isGame: true,
    load: () =>
      withRules(
        'tanks',
        withLessons(import('../tanks/view/tournament/index.tsx').then((view) => view.loadTournamentScreen)),
      ),
  },
  {
    path: '/arenas',
    title: 'Arena editor',
    isGame: true,
    load: () =>
      withRules(
        'tanks',
        import('../tanks/view/arena-editor/index.ts').then((view) => view.loadArenaEditor),
      ),
  },
  {
    path: '/shared',
    title: 'Shared link',
    // A link's code follows, and a mail program may have escaped the slashes.
    claims: /^#(\/|%(25)*2f)*shared[/%]/i,
    isGame: true,
    load: () =>
      withRules(
        'tanks',
        import('../tanks/view/sharing/screen/index.ts').then((view) => view.loadSharedScreen),
      ),
  },
  {
    path: '/tombs',
    title: 'The Tombs',
    isGame: true,
    load: () => withRules('tombs', importTombs()),
  },
  {
    path: '/mods',
    title: 'Mods',
    load: async () => (await import('../mods/view/index.tsx')).loadModsScreen(onModsChanged),
  },
  { path: '/settings', title: 'Settings', load: () => SettingsScreen },
];

const NOT_FOUND: Route = { path: '', title: 'Not found', load: () => NotFound };

function routeOf(hash: string): Route {
  const path = `/${hash.toLowerCase().replace(/^#\/*|\/*(\?.*)?$/g, '')}`;
  return ROUTES.find((route) => route.path === path || route.claims?.test(hash)) ?? NOT_FOUND;
}

const current = signal(routeOf(location.hash));
if (!history.state) history.replaceState({ visited: true }, '');
addEventListener('hashchange', () => {
  current.value = routeOf(location.hash);
  // A link opens its screen at the top. Back and Forward find this mark, and leave the scrolling to the browser.
  if (history.state) return;
  history.replaceState({ visited: true }, '');
  scrollTo(0, 0);
});

export const route: ReadonlySignal<Route> = current;
