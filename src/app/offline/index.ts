export { keepOffline } from './offline-copy.ts';
export { OfflineLine, OfflinePanel } from './offline-status.tsx';
export { UpdateOffer } from './update-offer.tsx';
