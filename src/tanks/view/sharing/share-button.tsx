import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Ruleset } from '../../../engine/index.ts';
import { Button, type ButtonProps } from '../../../ui/index.ts';
import type { Duel } from '../../index.ts';
import type { SharedItem } from '../../sharing/index.ts';
import { ShareDialog } from './share-dialog.tsx';

type Looks = Partial<Pick<ButtonProps, 'label' | 'iconOnly' | 'kind'>>;

export type ShareButtonProps = Looks &
  ({ readonly duel: Duel } | { readonly item: () => SharedItem }) & {
    readonly ruleset: Ruleset;
    /** Said in the dialog, above the link. */
    readonly note?: string;
  };

/** Offers a link to a match, or to whatever `item` gives at the time that it is pressed. */
export function ShareButton(props: ShareButtonProps): JSX.Element {
  const offered = useSignal<SharedItem | undefined>(undefined);
  const offer = (item?: SharedItem): void => {
    offered.value = item;
  };
  return (
    <>
      <Button
        icon="share"
        label={props.label ?? 'Share'}
        iconOnly={props.iconOnly}
        kind={props.kind}
        onClick={() => offer('duel' in props ? { kind: 'match', duel: props.duel } : props.item())}
      />
      {offered.value && (
        <ShareDialog ruleset={props.ruleset} item={offered.value} note={props.note} onClose={() => offer()} />
      )}
    </>
  );
}
