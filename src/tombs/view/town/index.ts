export { TownScreen } from './town-screen.tsx';
