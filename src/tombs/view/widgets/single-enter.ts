import { useLayoutEffect } from 'preact/hooks';

/** Enter that is held down would go on to press whatever gets the focus next. */
export function useSingleEnter(): void {
  useLayoutEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      if (event.repeat && event.key === 'Enter' && (event.target as Element).matches('button, input'))
        event.preventDefault();
    }
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, []);
}
