export { loadArenaEditor } from './editor-screen.tsx';
export { arenaLibrary, useOwnArenas } from './own-arenas.ts';
