export { Practice, type PracticeProps } from './practice.tsx';
