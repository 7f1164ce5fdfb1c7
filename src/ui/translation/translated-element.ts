/**
 * An element whose text a translator has replaced. Preact still holds the old nodes, so they are put back beside the
 * translation, emptied. Preact can then write to them, remove them and insert before them, and is seen to do so.
 */
export class TranslatedElement {
  /** The children that Preact believes it has, in its order. */
  private readonly own: Node[];
  private readonly emptied = new Map<Node, string>();

  /** `changes` are all that the translator has done to its children. */
  constructor(
    private readonly element: Node,
    changes: readonly MutationRecord[],
  ) {
    this.own = [...element.childNodes];
    for (const { addedNodes, removedNodes, previousSibling } of changes.toReversed()) {
      this.drop(addedNodes);
      this.own.splice(this.own.indexOf(previousSibling as Node) + 1, 0, ...removedNodes);
    }
  }

  /** It is false once the reader has gone back to the original. */
  get showsTranslation(): boolean {
    return this.foreignNodes().some(({ textContent }) => textContent);
  }

  /** Puts back each text that the translator took away. */
  anchor(): void {
    let next: Node | null = null;
    for (const node of this.own.toReversed()) {
      if (node instanceof Text && node.parentNode !== this.element) {
        if (!this.emptied.has(node)) this.emptied.set(node, node.data);
        node.data = '';
        this.element.insertBefore(node, next);
      }
      if (node.parentNode === this.element) next = node;
    }
  }

  /** Takes note of a change that Preact made. */
  follow({ type, target, addedNodes, removedNodes, previousSibling, nextSibling }: MutationRecord): void {
    if (type === 'characterData') this.emptied.delete(target);
    this.drop([...removedNodes, ...addedNodes]);
    const [previous, next] = [previousSibling, nextSibling].map((node) => this.own.indexOf(node as Node));
    const place = previous >= 0 ? previous + 1 : next >= 0 ? next : nextSibling ? 0 : this.own.length;
    this.own.splice(place, 0, ...addedNodes);
  }

  /** Shows what Preact rendered. The translator sees new text, and translates it afresh. */
  restore(): void {
    for (const node of this.foreignNodes()) node.remove();
    for (const [node, text] of this.emptied) node.nodeValue = text;
    // Only what is out of place is moved, since a control that moves loses the focus.
    for (const [place, node] of this.own.entries()) {
      const present = this.element.childNodes[place] ?? null;
      if (present !== node) this.element.insertBefore(node, present);
    }
  }

  private foreignNodes(): ChildNode[] {
    return [...this.element.childNodes].filter((node) => !this.own.includes(node));
  }

  private drop(nodes: Iterable<Node>): void {
    for (const node of nodes) if (this.own.includes(node)) this.own.splice(this.own.indexOf(node), 1);
  }
}
