// Keeps the keyboard's place when the element that has the focus is removed.

/** An element, with the neighbours that it had. */
interface Step {
  readonly element: HTMLElement;
  readonly neighbours: readonly (Element | null)[];
}

const ROW = 'li, tr';

/**
 * Returns a function that puts the focus back where it is now. If that has gone, it focuses the next row of its
 * list, or else what held it. Neither is a control, so one more press of Enter cannot delete a second thing.
 */
export function rememberFocus(): () => void {
  const path: Step[] = [];
  let element = document.activeElement;
  for (; element instanceof HTMLElement && element !== document.body; element = element.parentElement)
    path.push({ element, neighbours: [element.nextElementSibling, element.previousElementSibling] });

  return () => {
    const kept = path.findIndex((step) => step.element.isConnected);
    if (kept === 0) path[0].element.focus();
    // The last step is the whole page, where the browser starts anyway.
    if (kept <= 0 || kept === path.length - 1) return;
    const row = path[kept - 1].neighbours.find((other) => other?.isConnected && other.matches(ROW));
    focusAnyway(row instanceof HTMLElement ? row : path[kept].element);
  };
}

function focusAnyway(element: HTMLElement): void {
  if (!element.matches('[tabindex], dialog, button')) {
    element.tabIndex = -1;
    element.toggleAttribute('data-holds-focus', true);
    const release = (): void => {
      element.removeAttribute('tabindex');
      element.removeAttribute('data-holds-focus');
    };
    element.addEventListener('blur', release, { once: true });
  }
  element.focus({ preventScroll: true });
}

/** Call it once. A screen that knows a better place moves the focus there itself, as it renders. */
export function keepFocus(): void {
  let focused: Element | null = null;
  let restore = rememberFocus();
  function note(): void {
    focused = document.activeElement;
    restore = rememberFocus();
  }
  // The neighbours may have changed since the focus arrived, and a click on nothing takes it away.
  for (const type of ['focusin', 'keydown', 'click']) addEventListener(type, note, true);

  new MutationObserver(() => {
    if (!focused || focused.isConnected) return;
    focused = null;
    if (document.activeElement === document.body) restore();
  }).observe(document.body, { childList: true, subtree: true });
}
