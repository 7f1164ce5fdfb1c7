/** A link or a match file that cannot be made or opened. The message is for the user. */
export class SharingError extends Error {}
