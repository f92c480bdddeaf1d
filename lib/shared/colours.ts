/** The colours that the church can choose from. `accent` is [light, dark]. */
export const COLOURS = {
  wine: { label: 'Wine red', accent: ['#6f1d2b', '#eeaaa8'] },
  violet: { label: 'Violet', accent: ['#512a78', '#d0b3f0'] },
  blue: { label: 'Deep blue', accent: ['#1d3f7a', '#a6c3f2'] },
  green: { label: 'Forest green', accent: ['#1f4d36', '#a3d4b0'] },
  umber: { label: 'Umber', accent: ['#633a14', '#e6b98a'] },
} as const;

export type Colour = keyof typeof COLOURS;

/** Until the church chooses. */
export const FIRST_COLOUR = 'wine';

export const COLOUR_NAMES = Object.keys(COLOURS) as Colour[];
