import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { Icon, type IconName } from './icon.tsx';

export interface ButtonProps {
  readonly label: string;
  readonly icon?: IconName;
  /** Shows the icon alone. The label is still its name and its tooltip. */
  readonly iconOnly?: boolean;
  readonly kind?: 'plain' | 'primary' | 'quiet' | 'danger';
  readonly hint?: string;
  /** Disables the button. It keeps its focus, and shows this when pressed, so that touch can learn why too. */
  readonly disabledBecause?: string;
  /** For a button that folds and unfolds something. */
  readonly expanded?: boolean;
  /** For a button that is meant to be pressed many times in a row. Any other acts once on a double click. */
  readonly repeats?: boolean;
  /** Leave it out for a form's submit button. */
  readonly onClick?: () => void;
}

export function Button(props: ButtonProps): JSX.Element {
  const { label, icon, iconOnly, kind = 'plain', hint, disabledBecause, onClick } = props;
  const explained = useSignal<string | undefined>(undefined);

  function press(event: MouseEvent): void {
    explained.value = disabledBecause;
    if (disabledBecause) event.preventDefault();
    else onClick?.();
  }

  return (
    <button
      type={onClick ? 'button' : 'submit'}
      class={`button button-${kind}${iconOnly ? ' button-icon' : ''}`}
      aria-label={label}
      aria-disabled={disabledBecause ? true : undefined}
      aria-expanded={props.expanded}
      data-repeats={props.repeats}
      title={disabledBecause ?? hint ?? (iconOnly ? label : undefined)}
      onClick={press}
      onBlur={() => {
        explained.value = undefined;
      }}
    >
      {icon && <Icon name={icon} />}
      {!iconOnly && <span class="button-label">{label}</span>}
      {disabledBecause && explained.value === disabledBecause && (
        <span class="button-reason">{disabledBecause}</span>
      )}
    </button>
  );
}
