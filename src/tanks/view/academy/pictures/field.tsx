import type { JSX } from 'preact';
import { type FieldPart, lessonMapOf } from '../../../academy/index.ts';
import { MapPicture } from '../map-picture.tsx';

export function Field({ part }: { part: FieldPart }): JSX.Element {
  const { map, notes = [], arrows = [], rulers } = part;
  const lessonMap = lessonMapOf({ map }, 'a picture');
  const { area } = lessonMap;
  return (
    <div class="picture-field">
      <MapPicture lessonMap={lessonMap} rulers={rulers}>
        <g transform={`translate(${area.x} ${area.y})`}>
          {arrows.map((points, i) => {
            const [[fromX, fromY], [x, y]] = points.slice(-2);
            const degrees = (Math.atan2(y - fromY, x - fromX) * 180) / Math.PI;
            return (
              <g key={i} class="picture-arrow">
                <polyline points={points.join(' ')} fill="none" />
                <path d="M.06 0l-.2-.12v.24z" transform={`translate(${x} ${y}) rotate(${degrees})`} />
              </g>
            );
          })}
          {notes.map(([x, y, text], i) => (
            <text key={i} x={x} y={y}>
              {text}
            </text>
          ))}
        </g>
      </MapPicture>
    </div>
  );
}
