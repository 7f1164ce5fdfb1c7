/** Something that the user gave cannot be used. It is printed without a stack trace, and the exit code is 1. */
export class BadInput extends Error {}
