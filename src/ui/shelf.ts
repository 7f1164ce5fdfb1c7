import { Shelf } from '../storage/index.ts';
import { warn } from './notices.tsx';

const reported = new Set<string>();

/** The page's one connection to storage. Each problem is shown once, not again at every key. */
export const shelf = new Shelf((problem) => {
  if (!reported.has(problem)) warn(problem);
  reported.add(problem);
});
