import type { Config } from 'tailwindcss';
import plugin from 'tailwindcss/plugin';
import { COLOURS, FIRST_COLOUR } from './lib/shared/colours';

/** Each colour as [light, dark]. Text colours reach AA on paper and surface. */
export const palette = {
  paper: ['#faf5ea', '#191513'],
  surface: ['#fffdf7', '#241f1c'],
  tint: ['#f1e8d5', '#302925'],
  ink: ['#211b17', '#efe6d6'],
  muted: ['#5e5348', '#bbae9b'],
  line: ['#ddd0b8', '#453b33'],
  edge: ['#8a7c69', '#8c7f6e'],
  accent: COLOURS[FIRST_COLOUR].accent,
  'on-accent': ['#fffaf0', '#1c1210'],
  gold: ['#7f5d13', '#d9b665'],
  danger: ['#a3200f', '#ffa08f'],
  success: ['#1d6633', '#85d39a'],
} as const;

const variables = (scheme: 0 | 1): Record<string, string> =>
  Object.fromEntries(
    Object.entries(palette).map(([name, pair]) => [`--${name}`, pair[scheme]]),
  );

/** The layout names the church's colour on the root element. */
const accents = (scheme: 0 | 1): Record<string, Record<string, string>> =>
  Object.fromEntries(
    Object.entries(COLOURS).map(([name, { accent }]) => [
      `[data-colour='${name}']`,
      { '--accent': accent[scheme] },
    ]),
  );

const config: Config = {
  theme: {
    extend: {
      colors: Object.fromEntries(
        Object.keys(palette).map((name) => [name, `var(--${name})`]),
      ),
      fontFamily: {
        serif: [
          'Literata',
          '"Noto Sans Coptic"',
          '"Scaled Georgia"',
          '"Scaled Liberation"',
          'serif',
        ],
      },
    },
  },
  plugins: [
    plugin(({ addBase, addVariant }) => {
      addBase({
        ':root': { colorScheme: 'light', ...variables(0) },
        ...accents(0),
        '@media screen and (prefers-color-scheme: dark)': {
          ':root': { colorScheme: 'dark', ...variables(1) },
          ...accents(1),
        },
      });
      addVariant('phone', '@media (max-width: 600px)');
      // With height to spare for the bottom bar.
      addVariant(
        'upright-phone',
        '@media screen and (max-width: 600px) and (min-height: 420px)',
      );
      addVariant('member', ':root[data-member] &');
    }),
  ],
};

export default config;
