/** The fish, as one SVG path in a box of 100 by 60. Pages, share images and certificates all draw it. */
export const FISH_PATH =
  'M5 30C26 2 62 4 95 48M5 30c21 28 57 26 90-18M29 19q6 11 0 22M50 23v14m-6-8h12M19 28a1 1 0 1 0 .1 0';
