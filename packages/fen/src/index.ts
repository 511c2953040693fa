// Positions and coordinate moves as text. Nothing here knows which moves are legal.

export { formatCoordinates, parseCoordinates, parseSquare, squareName } from './coordinates.ts';
export { PositionError, sideName } from './error.ts';
export { handLimit } from './plausibility.ts';
export { readFen } from './read.ts';
export { writeFen } from './write.ts';
