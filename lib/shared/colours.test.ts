import { palette } from '@/tailwind.config';
import { COLOURS } from './colours';

// WCAG 2's relative luminance and contrast ratio.
function luminance(hex: string) {
  const [r, g, b] = hex.match(/\w\w/g).map((pair) => {
    const part = parseInt(pair, 16) / 255;
    return part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4;
  });
  return 0.2126 * r + 0.7152 * g + 0.0722 * b;
}

function contrast(...colours: string[]) {
  const [dark, light] = colours.map(luminance).sort((a, b) => a - b);
  return (light + 0.05) / (dark + 0.05);
}

test('the measure agrees with known ratios', () => {
  expect(contrast('#000000', '#ffffff')).toBeCloseTo(21);
  expect(contrast('#777777', '#ffffff')).toBeCloseTo(4.48, 2);
});

test.each(Object.values(COLOURS))(
  '$label reaches AA, light and dark',
  ({ accent }) => {
    const { paper, surface, tint, gold } = palette;
    for (const scheme of [0, 1])
      for (const ground of [paper, surface, tint, palette['on-accent']])
        expect(contrast(accent[scheme], ground[scheme])).toBeGreaterThanOrEqual(
          4.5,
        );
    // The podcast's artwork draws gold on it.
    expect(contrast(accent[0], gold[1])).toBeGreaterThanOrEqual(3);
  },
);
