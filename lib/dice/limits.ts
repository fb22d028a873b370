export const MAX_CHARACTERS = 200;
export const MAX_BRACKET_DEPTH = 10;
export const MAX_DICE_IN_TERM = 100;
export const MAX_SIDES = 1000;
export const MAX_REPEATS = 20;
/** For the whole formula, repeats included. */
export const MAX_DRAWS = 1000;
/** For any number on the way to a total. It leaves room below 2^53 for modifiers. */
export const MAX_MAGNITUDE = 1e15;
