import fc from 'fast-check';
import { passagesBetween } from '@/lib/shared/text/passages';
import { anyText, forAll } from '@/testing/properties';
import { differences } from './differences';

const writing = (fields) => ({
  title: 'Vigil',
  content: 'A lamp is lit.',
  markdown: true,
  picture: null,
  alt: '',
  topics: [],
  recording: null,
  ...fields,
});

const without = (left: string, passages) =>
  passages
    .flatMap(({ change, text }) => (change === left ? [] : text))
    .join('');

test('the passages make up both texts exactly', () => {
  forAll(fc.tuple(anyText, anyText, anyText), ([same, from, to]) => {
    const passages = passagesBetween(same + from, same + to);
    expect(without('added', passages)).toBe(same + from);
    expect(without('removed', passages)).toBe(same + to);
  });
});

test('a word in any script changes whole, and a long unchanged stretch is cut to its ends', () => {
  const middle = 'and so on '.repeat(500);
  const { passages } = differences(
    writing({ content: `${middle}γνῶσις **ends**` }),
    writing({ content: `${middle}γνώμη ends` }),
  );
  expect(passages).toEqual([
    { change: 'same', text: expect.stringMatching(/^Vigil.{200,260}on$/s) },
    { change: 'removed', text: ' γνῶσις' },
    { change: 'added', text: ' γνώμη' },
    { change: 'same', text: ' ends' },
  ]);
});

test('long texts with little in common are compared by their lines', () => {
  const [from, to] = ['a ', 'b '].map((word) => word.repeat(40_000));
  expect(passagesBetween(`Kept\n${from}`, `Kept\n${to}`)).toEqual([
    { change: 'same', text: 'Kept\n' },
    { change: 'removed', text: from },
    { change: 'added', text: to },
  ]);
});

test('what is not words is told in sentences', () => {
  const form = writing({ topics: ['Lent'], recording: { url: 'a' } });
  const version = writing({
    content: 'A *lamp* is lit.',
    picture: { url: 'b' },
  });
  expect(differences(form, version)).toEqual({
    passages: [],
    notes: [
      'Its words are the same as in the form.',
      'Its formatting, links or pictures differ.',
      'It has a picture.',
      'It has no recording.',
      'It has no topics.',
    ],
  });
});
