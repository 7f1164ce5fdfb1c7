export { type Fingerprint, fingerprintOf, likeness } from './likeness.ts';
