export { type ArenaReview, arenaReviewer } from './arena-review.ts';
export { fileOf, readMatchFile } from './files.ts';
export { makeLink, readLink } from './link.ts';
export { MAX_SHARED_BYTES, playProblem, type SharedItem } from './shared-item.ts';
export { SharingError } from './sharing-error.ts';
