import fc from 'fast-check';
import { anyText, forAll } from '@/testing/properties';
import { groupedCode, newCode, readCode } from './code';

const CODE = '01AB23CD45EF67GH';

test('a code is read in any case, with any spacing, and with letters for the digits that they resemble', () => {
  const LOOKALIKES = { 0: '0Oo', 1: '1IilL' };
  const keystroke = fc.record({
    choice: fc.nat(),
    gap: fc.constantFrom(
      '',
      '',
      ' ',
      '-',
      ' - ',
      '–',
      '‑',
      '−',
      '.',
      '\u00a0',
      '\u200b',
      '\n',
    ),
  });
  forAll(
    fc.tuple(
      fc.string(),
      fc.array(keystroke, { minLength: 16, maxLength: 16 }),
    ),
    ([seed, keys]) => {
      const code = newCode(seed);
      const typed = keys.map(({ choice, gap }, at) => {
        const mark = code[at];
        const wide = String.fromCharCode(mark.charCodeAt(0) + 0xfee0);
        const forms = (LOOKALIKES[mark] ?? mark + mark.toLowerCase()) + wide;
        return gap + forms[choice % forms.length];
      });
      expect(readCode(typed.join(''))).toBe(code);
      expect(readCode(typed.slice(1).join(''))).toBeNull();
      expect(readCode(`${typed.join('')}7`)).toBeNull();
    },
  );
});

test.each([
  'https://example.org/verify/01AB-23CD-45EF-67GH',
  '\nexample.org/VERIFY/01ab23cd45ef67gh/\n',
  'https://example.org/verify/01AB-23CD-45EF-67GH?fbclid=abc#top',
  'https://example.org/verify?code=01AB-23CD-45EF-67GH&from=mail',
])('the pasted address %j gives its code', (address) => {
  expect(readCode(address)).toBe(CODE);
});

test('whatever is typed, only a well-formed code comes out', () => {
  forAll(anyText, (typed) => {
    for (const text of [typed, CODE.slice(1) + typed])
      expect(readCode(text) ?? CODE).toMatch(/^[\dA-HJKMNP-TV-Z]{16}$/);
  });
});

test('codes are printed in fours, never repeat, and use all 32 marks in every place', () => {
  expect(groupedCode(CODE)).toBe('01AB-23CD-45EF-67GH');
  const codes = Array.from({ length: 2000 }, () => newCode());
  expect(new Set(codes).size).toBe(2000);
  for (let at = 0; at < 16; at++)
    expect(new Set(codes.map((code) => code[at])).size).toBe(32);
});
