import { useSignal } from '@preact/signals';
import { useLayoutEffect, useRef } from 'preact/hooks';

interface OpenBuilding {
  readonly open?: string;
  readonly visit: (place: string) => void;
  readonly leave: () => void;
}

function buildingInHistory(): string | undefined {
  const place = history.state?.place;
  return typeof place === 'string' ? place : undefined;
}

/** An open building is an entry in the browser's history, at the same address, so that Back closes it. */
export function useOpenBuilding(): OpenBuilding {
  const open = useSignal<string | undefined>(undefined);
  // Going back takes a moment, and a second step in that time would leave the game.
  const isLeaving = useRef(false);

  function leave(): void {
    if (isLeaving.current || !buildingInHistory()) return;
    isLeaving.current = true;
    history.back();
  }

  function visit(place: string): void {
    history[buildingInHistory() ? 'replaceState' : 'pushState']({ place }, '');
    open.value = place;
  }

  useLayoutEffect(() => {
    if (buildingInHistory()) history.replaceState(null, '');
    function follow(): void {
      isLeaving.current = false;
      open.value = buildingInHistory();
    }
    addEventListener('popstate', follow);
    return () => {
      removeEventListener('popstate', follow);
      leave();
    };
  }, []);

  return { open: open.value, visit, leave };
}
