export { useOwnArenas } from './own-arenas.ts';
