import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

export interface Tab<T extends string> {
  /** The id of the panel that it shows. */
  readonly id: T;
  readonly label: string;
  /** A count of things that need attention. */
  readonly badge?: number;
}

export interface TabsProps<T extends string> {
  readonly label: string;
  readonly tabs: readonly Tab<T>[];
  readonly selected: T;
  readonly onSelect: (id: T) => void;
}

export function Tabs<T extends string>({ label, tabs, selected, onSelect }: TabsProps<T>): JSX.Element {
  function onKeyDown(event: KeyboardEvent): void {
    const at = tabs.findIndex(({ id }) => id === selected);
    const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    const { id } = tabs[(to + tabs.length) % tabs.length];
    onSelect(id);
    document.getElementById(`${id}-tab`)?.focus();
  }

  return (
    <div class="tabs" role="tablist" aria-label={label} onKeyDown={onKeyDown}>
      {tabs.map(({ id, label: name, badge }) => (
        <button
          key={id}
          id={`${id}-tab`}
          type="button"
          role="tab"
          aria-controls={id}
          aria-selected={id === selected}
          tabIndex={id === selected ? 0 : -1}
          onClick={() => onSelect(id)}
        >
          {name}
          {badge ? <span class="badge">{badge > 99 ? '99+' : badge}</span> : null}
        </button>
      ))}
    </div>
  );
}

export interface TabPanelProps {
  readonly id: string;
  /** For a log: keeps to the end as it grows, unless the reader has scrolled back. */
  readonly followsEnd?: boolean;
  readonly children: ComponentChildren;
}

/** The scrolling panel of the tab with this id. */
export function TabPanel({ id, followsEnd, children }: TabPanelProps): JSX.Element {
  const panel = useRef<HTMLDivElement>(null);
  const atEnd = useRef(true);
  useLayoutEffect(() => {
    if (!followsEnd || !panel.current) return;
    const box = panel.current;
    const observer = new ResizeObserver(() => {
      atEnd.current ||= box.scrollHeight <= box.clientHeight;
      if (atEnd.current) box.scrollTop = box.scrollHeight;
    });
    for (const element of [box, ...box.children]) observer.observe(element);
    return () => observer.disconnect();
  }, [followsEnd]);

  // Only scrolling up stops following the end: by the time that this runs, more lines may have come.
  const lastTop = useRef(0);
  function onScroll({ currentTarget: box }: { currentTarget: HTMLElement }): void {
    const nearEnd = box.scrollHeight - box.scrollTop - box.clientHeight < 12;
    if (nearEnd || box.scrollTop < lastTop.current) atEnd.current = nearEnd;
    lastTop.current = box.scrollTop;
  }

  return (
    <div
      id={id}
      class="tab-panel"
      role="tabpanel"
      aria-labelledby={`${id}-tab`}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: a panel that scrolls has to be reachable by keyboard
      tabIndex={0}
      ref={panel}
      onScroll={onScroll}
    >
      <div>{children}</div>
    </div>
  );
}
