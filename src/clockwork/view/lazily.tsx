import { signal } from '@preact/signals';
import type { FunctionComponent } from 'preact';
import { useLayoutEffect } from 'preact/hooks';

/** A component whose code is fetched when it is first shown. */
export function lazily<Props extends object>(
  load: () => Promise<FunctionComponent<Props>>,
): FunctionComponent<Props> {
  const loaded = signal<FunctionComponent<Props> | 'failed' | undefined>(undefined);
  async function fetchIt(): Promise<void> {
    loaded.value = await load().catch(() => 'failed' as const);
  }
  return (props) => {
    useLayoutEffect(() => void fetchIt(), []);
    const Loaded = loaded.value;
    if (typeof Loaded === 'function') return <Loaded {...props} />;
    return (
      <p class="nothing" role="status">
        {Loaded ? 'This could not be loaded. Check the connection, and reload the page.' : 'Winding up…'}
      </p>
    );
  };
}
