import { signal } from '@preact/signals';
import type { FunctionComponent, JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { Notices, reducedMotion, Shortcuts } from '../ui/index.ts';
import { StorageWatch } from './data/storage-watch.tsx';
import { LoadFailed, Loading } from './missing-screens.tsx';
import { ModGate } from './mods/mod-gate.tsx';
import { UpdateOffer } from './offline/index.ts';
import { type Route, route } from './routes.ts';
import { TopBar } from './top-bar.tsx';

const screens = signal<ReadonlyMap<Route, FunctionComponent>>(new Map());

async function load(wanted: Route): Promise<void> {
  const show = (screen: FunctionComponent): void => {
    screens.value = new Map(screens.peek()).set(wanted, screen);
  };
  if (screens.peek().has(wanted)) return;
  show(Loading);
  try {
    show(await wanted.load());
  } catch (error) {
    console.error(error);
    show(LoadFailed);
  }
}

route.subscribe((now) => {
  document.title = now.path === '/' ? 'Treads & Tombs' : `${now.title} · Treads & Tombs`;
  void load(now);
});

export function App(): JSX.Element {
  const Screen = screens.value.get(route.value) ?? Loading;
  const calm = reducedMotion.value;
  useEffect(() => void document.documentElement.classList.toggle('calm', calm), [calm]);
  return (
    <>
      <TopBar />
      {route.value.isGame ? (
        <ModGate key={route.value.path}>
          <Screen />
        </ModGate>
      ) : (
        <Screen />
      )}
      <Notices>
        <UpdateOffer path={route.value.path} />
      </Notices>
      <StorageWatch />
      <Shortcuts />
    </>
  );
}
