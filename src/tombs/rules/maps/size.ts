// These have a file with no imports, so that the bundler inlines them: routes and sight divide by them at every tile.
export const SIZE = 30;
export const DEPTHS = 9;
