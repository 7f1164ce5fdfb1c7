export { fileOf, readMatchFile } from './files.ts';
export { makeLink, readLink } from './link.ts';
export { duelProblem, MAX_PARCEL_BYTES, type Parcel } from './parcel.ts';
export { SharingError } from './sharing-error.ts';
export { type Survey, surveyorOf } from './survey.ts';
