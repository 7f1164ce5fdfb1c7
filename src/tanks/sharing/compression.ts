import { deflateSync, Inflate, strToU8 } from 'fflate';
import { MAX_SHARED_BYTES } from './shared-item.ts';
import { SharingError } from './sharing-error.ts';

/** The DEFLATE dictionary: text that links are likely to hold. Changing it would break every existing link. */
const DICTIONARY = strToU8(
  [
    ' the enemy wall tank turn and if is it to of that there nothing ahead left right way steps bullet fire',
    ' shoot look move drive scan loop start again done back next then with for not one in a ',
    'PUSH R0\\nPOP R1\\nRAND R2, 4\\nMOD R0, 40\\nMUL DIV AND XOR WAIT NOP\\nCALL RET\\nJLE JGE JL JG ',
    'PING R0, R1\\nCMP DIR, EAST SOUTH WEST NORTH EMPTY ACC HP PX PY\\nCMP AMMO, 0\\nLBL loop\\nMOV_B\\n',
    '\\n  SET R2, 1\\n  ADD R3, 1\\n  SUB R0, 1\\n  DJNZ R3, \\n  SCAN R0, R1\\n  CMP R1, ENEMY\\n  JE ',
    '\\n  CMP R1, WALL\\n  JNE \\n  ROT_L\\n  ROT_R\\n  MOV_F\\n  FIRE\\n  JMP loop\\n\\n; ',
    '{"kind":"match","rules":"1","mods":[],"seed":0,"turnLimit":1000,"core":false,',
    `"arena":{"name":"","description":"","rows":["${'#'.repeat(40)}","${'.'.repeat(40)}"],`,
    '"blue":{"x":0,"y":12,"facing":"E"},"red":{"x":39,"y":13,"facing":"W"}},',
    '"names":{"blue":"","red":""},"sources":{"blue":"',
    '{"kind":"arena",{"kind":"program","name":"untitled","source":"',
  ].join(''),
);

/** DEFLATE grows at most about a thousandfold, so a chunk of this size cannot go far past the limit. */
const CHUNK_BYTES = 256;

export function compress(text: string): Uint8Array {
  return deflateSync(strToU8(text), { level: 9, dictionary: DICTIONARY });
}

/** Stops as soon as the text passes the limit, however much more there would be. */
export function decompress(bytes: Uint8Array): string {
  const decoder = new TextDecoder();
  let text = '';
  let size = 0;
  const inflater = new Inflate({ dictionary: DICTIONARY }, (chunk) => {
    size += chunk.length;
    text += decoder.decode(chunk, { stream: true });
  });

  for (let at = 0; at < bytes.length; at += CHUNK_BYTES) {
    try {
      inflater.push(bytes.subarray(at, at + CHUNK_BYTES), at + CHUNK_BYTES >= bytes.length);
    } catch {
      throw new SharingError('This link was not made by this game.');
    }
    if (size > MAX_SHARED_BYTES)
      throw new SharingError(`This link is too large: it unpacks to over ${MAX_SHARED_BYTES / 2 ** 20} MiB.`);
  }
  return text;
}
