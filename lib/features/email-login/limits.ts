/** Six would give a year of patient guessing one chance in five. */
export const CODE_DIGITS = 8;
export const CODE_MINUTES = 15;
export const CODE_TRIES = 5;
