import { readFileSync, writeFileSync } from 'node:fs';
import subsetFont from 'subset-font';
import { readArguments } from '../operator/arguments';

const STYLES = ['400-normal', '400-italic', '600-normal'];

/** The characters that app/styles/fonts.css asks of these files. */
function commonLetters(): string {
  const sheet = readFileSync('app/styles/fonts.css', 'utf8');
  const [, ranges = ''] = /unicode-range:([^;]+)/.exec(sheet) ?? [];
  return ranges.replace(/\s*U\+(\w+)(?:-(\w+))?,?/g, (_, from, to = from) => {
    let letters = '';
    for (let code = parseInt(from, 16); code <= parseInt(to, 16); code++)
      letters += String.fromCodePoint(code);
    return letters;
  });
}

/** Cuts the typeface down to the letters that nearly every page keeps to. */
export async function run(args: string[]): Promise<void> {
  readArguments(args, { usage: 'npm run fonts' });
  for (const style of STYLES) {
    const whole = readFileSync(
      `node_modules/@fontsource/literata/files/literata-latin-${style}.woff2`,
    );
    const file = `components/layout/fonts/literata-${style}.woff2`;
    writeFileSync(
      file,
      await subsetFont(whole, commonLetters(), {
        targetFormat: 'woff2',
        keepFeatures: ['kern', 'liga', 'tnum'],
        noHinting: true,
      }),
    );
    console.log(`Wrote ${file}.`);
  }
}
