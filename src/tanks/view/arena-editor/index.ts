export { loadArenaEditor } from './editor-screen.tsx';
export { useOwnArenas } from './own-arenas.ts';
