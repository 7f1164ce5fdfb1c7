/**
 * Lists the text and the controls of which a part is hidden, with no way to scroll to it.
 * It runs in the page, so it holds all that it needs.
 */
export function cutOff() {
  const AXES = [
    { start: 'left', end: 'right', side: 'Left', size: 'Width', overflow: 'overflowX' },
    { start: 'top', end: 'bottom', side: 'Top', size: 'Height', overflow: 'overflowY' },
  ];
  const root = document.documentElement;
  const nameOf = (element) => [element.localName, ...element.classList].join('.');

  /** The boxes that can clip an element, from the inside out. A positioned one escapes some of them. */
  function framesOf(element) {
    if (!element || element === document.body) return [];
    const { position } = getComputedStyle(element);
    const isLoose = position === 'absolute' || position === 'fixed';
    return [element, ...framesOf(isLoose ? element.offsetParent : element.parentElement)];
  }

  function isExplained(element, frame, text) {
    const { textOverflow, webkitLineClamp } = getComputedStyle(frame);
    const hasEllipsis = textOverflow === 'ellipsis' || webkitLineClamp !== 'none';
    return hasEllipsis && element.closest('[title]')?.title.includes(text);
  }

  function clipperOf({ element, text, box, frames, slack }, { start, end, side, size, overflow }) {
    let [from, to] = [box[start], box[end]];
    const isFixed = frames.some((frame) => getComputedStyle(frame).position === 'fixed');
    for (const frame of [...frames.slice(text ? 0 : 1), root]) {
      const style = getComputedStyle(frame);
      let way = style[overflow];
      if (way === 'visible' && frame === root) way = isFixed ? 'clip' : 'auto';
      if (way === 'visible' && /paint|content|strict/.test(style.contain)) way = 'clip';
      if (way === 'visible' || style.display === 'inline' || style.display === 'contents') continue;

      const near = frame === root ? 0 : frame.getBoundingClientRect()[start] + frame[`client${side}`];
      const room = frame[`client${size}`];
      const scrolls = /auto|scroll/.test(way) && frame[`scroll${size}`] > room;
      // A list that is anchored at its end scrolls from there, with negative offsets.
      const spare = /reverse/.test(style.flexDirection) ? frame[`scroll${size}`] - room : 0;
      const first = scrolls ? near - frame[`scroll${side}`] - spare : near;
      const last = first + (scrolls ? frame[`scroll${size}`] : room);
      const isOut = from < first - slack || to > last + slack || room < Math.min(to - from - slack, 16);
      if (isOut && !(text && isExplained(element, frame, text))) return frame;
      if (isOut || scrolls) [from, to] = [near, near + room];
    }
  }

  /** A menu clips its own text, where no range can measure it. */
  function isTooNarrow(select) {
    const copy = select.cloneNode();
    copy.append(new Option(select.selectedOptions[0]?.text));
    copy.style.cssText = 'position: fixed; width: auto; max-width: none; min-width: 0';
    select.after(copy);
    const lacks = copy.offsetWidth - select.offsetWidth;
    copy.remove();
    return lacks > 2 && !isExplained(select, select, select.selectedOptions[0]?.text);
  }

  const scope = [...document.querySelectorAll('dialog:modal')].at(-1) ?? document.body;
  const isShown = (element) =>
    element.checkVisibility({ opacityProperty: true, visibilityProperty: true }) &&
    // The second is where the editor speaks to a screen reader.
    !element.closest('.visually-hidden, .cm-announced, svg, [inert]');
  const controls = [...scope.querySelectorAll('a[href], button, input, select, summary, textarea')].filter(
    isShown,
  );
  const parts = controls.map((element) => ({ element, box: element.getBoundingClientRect(), slack: 2 }));
  const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { parentElement: element, data } = walker.currentNode;
    if (!data.trim() || !isShown(element)) continue;
    const range = new Range();
    range.setStart(walker.currentNode, data.length - data.trimStart().length);
    range.setEnd(walker.currentNode, data.trimEnd().length);
    // A font's box is taller than its letters.
    const slack = Number.parseFloat(getComputedStyle(element).fontSize) / 5;
    parts.push({ element, text: data.trim(), box: range.getBoundingClientRect(), slack });
  }

  const clipped = parts
    .filter(({ box }) => box.width > 0 && box.height > 0)
    .flatMap((part) => {
      const frames = framesOf(part.element);
      const clipper = AXES.map((axis) => clipperOf({ ...part, frames }, axis)).find(Boolean);
      const words = part.text ?? part.element.ariaLabel ?? part.element.textContent;
      return clipper ? `${nameOf(part.element)} "${words}" is cut off by ${nameOf(clipper)}` : [];
    });
  const narrow = controls.filter((control) => control.matches('select') && isTooNarrow(control));
  return [...clipped, ...narrow.map((select) => `select "${select.selectedOptions[0].text}" is too narrow`)];
}
