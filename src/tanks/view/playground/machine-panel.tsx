import type { JSX } from 'preact';
import { Inspector, type InspectorProps } from '../debugger/inspector.tsx';

/** The registers, the stack, the memory and the breakpoints. */
export function MachinePanel(props: Omit<InspectorProps, 'tank'>): JSX.Element {
  return (
    <section class="standalone-machine panel" aria-label="Machine">
      <Inspector {...props} tank={0} />
    </section>
  );
}
