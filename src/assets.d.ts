declare module '*.asm' {
  const source: string;
  export default source;
}

declare module '*.c' {
  const source: string;
  export default source;
}

declare module '*.svg' {
  const url: string;
  export default url;
}

declare module '*.css';

declare module 'zzfx' {
  export function zzfx(...parameters: readonly (number | undefined)[]): AudioBufferSourceNode;
  export const ZZFX: { readonly audioContext: AudioContext };
}
