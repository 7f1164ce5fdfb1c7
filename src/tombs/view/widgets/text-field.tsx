import type { JSX } from 'preact';
import { MAX_HERO_NAME, MAX_SEED_LENGTH } from '../../rules/view.ts';

interface Typing {
  readonly value: string;
  readonly onInput: (value: string) => void;
  /** Takes the focus as its dialog opens, with its text selected. */
  readonly isFirst?: boolean;
}

interface TextFieldProps extends Typing {
  readonly label: string;
  readonly maxLength: number;
  readonly isNumeric?: boolean;
  readonly help?: string;
}

export function TextField(props: TextFieldProps): JSX.Element {
  const { label, maxLength, isNumeric, isFirst, help, value, onInput } = props;
  return (
    <label class="field">
      {label}
      <input
        type="text"
        autocomplete="off"
        autofocus={isFirst}
        inputMode={isNumeric ? 'numeric' : undefined}
        maxLength={maxLength}
        value={value}
        onFocus={(event) => isFirst && event.currentTarget.select()}
        onInput={(event) => onInput(event.currentTarget.value)}
      />
      {help && <span class="muted">{help}</span>}
    </label>
  );
}

/** The field counts UTF-16 units and the rules count characters, so it leaves the limit to them. */
export function NameField(props: Typing): JSX.Element {
  return <TextField {...props} label="Name" maxLength={MAX_HERO_NAME * 2} />;
}

export function SeedField(props: Typing): JSX.Element {
  const help = 'The same seed always gives the same maps. Leave it empty for a surprise.';
  return <TextField {...props} label="Seed (optional)" maxLength={MAX_SEED_LENGTH} help={help} />;
}
