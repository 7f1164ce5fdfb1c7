import type { JSX } from 'preact';
import type { InstructionSet } from '../../../../vm/index.ts';
import type { Picture, PicturePart } from '../../../academy/index.ts';
import { Prose } from '../prose.tsx';
import { Bits } from './bits.tsx';
import { Cells } from './cells.tsx';
import { Field } from './field.tsx';
import { Flow } from './flow.tsx';
import { Stack } from './stack.tsx';

/** A lesson's picture of its idea, in its frame. */
export function IdeaPicture({ picture, set }: { picture: Picture; set: InstructionSet }): JSX.Element {
  const { parts, caption } = picture;
  function drawn(part: PicturePart, key: number): JSX.Element {
    switch (part.kind) {
      case 'cells':
        return <Cells key={key} part={part} rows={parts.filter((each) => each.kind === 'cells')} />;
      case 'stack':
        return <Stack key={key} part={part} />;
      case 'bits':
        return <Bits key={key} part={part} />;
      case 'flow':
        return <Flow key={key} part={part} set={set} />;
      case 'field':
        return <Field key={key} part={part} />;
    }
  }
  return (
    <figure class="picture">
      <div class="picture-parts" data-kinds={parts.map(({ kind }) => kind).join(' ')}>
        {parts.map(drawn)}
      </div>
      <figcaption>
        <Prose text={caption} set={set} />
      </figcaption>
    </figure>
  );
}
