import type { JSX } from 'preact';
import { Inspector } from '../debugger/inspector.tsx';
import type { InspectorProps } from '../debugger/inspector-parts.tsx';

/** The registers, the stack, the memory and the breakpoints. */
export function MachinePanel(props: Omit<InspectorProps, 'tank'>): JSX.Element {
  return (
    <section id="standalone-machine" class="standalone-machine panel" aria-label="Machine">
      <Inspector {...props} tank={0} isTall />
    </section>
  );
}
