import { type ReadonlySignal, signal } from '@preact/signals';
import type { FunctionComponent } from 'preact';
import { HomeScreen } from './home-screen.tsx';
import { NotFound, notBuiltYet } from './missing-screens.tsx';
import { SettingsScreen } from './settings-screen.tsx';

export interface Route {
  readonly path: string;
  readonly title: string;
  /** Other addresses that are this route's too. */
  readonly claims?: RegExp;
  /** Called once, on the first visit. A game is imported here, so that the home screen stays light. */
  readonly load: () => FunctionComponent | Promise<FunctionComponent>;
}

const ROUTES: readonly Route[] = [
  { path: '/', title: 'Home', load: () => HomeScreen },
  {
    path: '/tanks',
    title: 'Assembly Tanks',
    load: async () => (await import('../tanks/view/index.tsx')).loadTanksScreen(),
  },
  {
    path: '/academy',
    title: 'Academy',
    claims: /^#\/*academy\//i,
    load: async () => (await import('../tanks/view/academy/index.tsx')).loadAcademyScreen(),
  },
  {
    path: '/tournament',
    title: 'Tournament',
    load: async () => (await import('../tanks/view/tournament/index.tsx')).loadTournamentScreen(),
  },
  {
    path: '/arenas',
    title: 'Arena editor',
    load: async () => (await import('../tanks/view/arena-editor/index.ts')).loadArenaEditor(),
  },
  {
    path: '/shared',
    title: 'Shared link',
    // A link's code follows, and a mail program may have escaped the slashes.
    claims: /^#(\/|%(25)*2f)*shared[/%]/i,
    load: async () => (await import('../tanks/view/sharing/screen/index.ts')).SharedScreen,
  },
  {
    path: '/tombs',
    title: 'The Tombs',
    load: async () => (await import('../tombs/view/index.tsx')).loadTombsScreen(),
  },
  { path: '/mods', title: 'Mods', load: () => notBuiltYet('The mods screen') },
  { path: '/settings', title: 'Settings', load: () => SettingsScreen },
];

const NOT_FOUND: Route = { path: '', title: 'Not found', load: () => NotFound };

function routeOf(hash: string): Route {
  const path = `/${hash.toLowerCase().replace(/^#\/*|\/*(\?.*)?$/g, '')}`;
  return ROUTES.find((route) => route.path === path || route.claims?.test(hash)) ?? NOT_FOUND;
}

const current = signal(routeOf(location.hash));
addEventListener('hashchange', () => {
  current.value = routeOf(location.hash);
});

export const route: ReadonlySignal<Route> = current;
