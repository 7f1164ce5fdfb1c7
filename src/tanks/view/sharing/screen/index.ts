export { loadSharedScreen } from './shared-screen.tsx';
