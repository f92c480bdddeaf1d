import fc from 'fast-check';
import { parishes as standIns } from '@/content/parishes';
import { anyText, forAll } from '@/testing/properties';
import { SHIPPED } from './content';
import { givingSchema } from './giving';
import { mapLink } from './parish-address';
import { parishesIn, parishesSchema, parishNamed } from './parishes';
import { isSetUp } from './set-up';

const listOf = (...entries) => ({ parishes: { entries } });

test('an owner’s list from format 1 is his parishes, until he fills in the new file', () => {
  const lists = listOf(
    { name: 'St. Thomas’s', note: 'Sampleton' },
    { name: 'St Thomass' },
    { name: 'Σοφία' },
  );
  expect(parishesIn(standIns, lists)).toEqual([
    { id: 'st-thomass', name: 'St. Thomas’s', place: 'Sampleton' },
    { id: 'st-thomass-2', name: 'St Thomass' },
    { id: 'parish', name: 'Σοφία' },
  ]);
  const own = [{ id: 'own', name: 'Own' }];
  expect(parishesIn(own, lists)).toBe(own);
  expect(parishesIn([], lists)).toEqual([]);
  expect(parishesIn(standIns, {})).toBe(standIns);
});

test('whatever names such a list has, each gets an address of its own', () =>
  forAll(
    fc.array(
      anyText.filter((name) => name.trim() !== ''),
      { maxLength: 5 },
    ),
    (names) => {
      const lists = listOf(...names.map((name) => ({ name })));
      expect(parishesSchema.parse(parishesIn(standIns, lists))).toHaveLength(
        names.length,
      );
    },
  ));

test.each([
  ['saint marys', 'first-parish'],
  ['First Parish', 'first-parish'],
  ['Holy Wisdom, West', 'west'],
  ['Holy Wisdom', undefined],
  ['Mary', undefined],
  ['', undefined],
])('the words “%s” name the parish %s', (words, id) => {
  const parishes = parishesSchema.parse([
    { id: 'first-parish', name: 'St. Mary’s' },
    { id: 'holy-wisdom', name: 'Holy Wisdom', place: 'East' },
    { id: 'west', name: 'Holy Wisdom', place: 'West' },
  ]);
  expect(parishNamed(parishes, words)?.id).toBe(id);
});

test('a map is the owner’s link, or a search for the address, or none', () => {
  const parish = { id: 'a', name: 'A', place: 'Sampleton', sample: false };
  expect(mapLink(parish)).toBeUndefined();
  const housed = { ...parish, address: 'Hall & Co\n1 Sample Street' };
  expect(new URL(mapLink(housed)).searchParams.get('query')).toBe(
    'Hall & Co, 1 Sample Street, Sampleton',
  );
  const mapUrl = 'https://example.org/map';
  expect(mapLink({ ...housed, mapUrl })).toBe(mapUrl);
});

test('Give is set up by a secure link or by words on a cheque', () => {
  const withGiving = (giving) =>
    isSetUp({ ...SHIPPED, giving: givingSchema.parse(giving) }, '/give');
  const linking = (url) => ({ links: [{ label: 'Give', url }] });
  expect(
    [{}, { cheque: 'By post.' }, linking('example.org/give')].map(withGiving),
  ).toEqual([false, true, true]);
  for (const url of [
    'javascript:alert(1)',
    'http://example.org',
    'https://paypal.com@example.org',
    '4242 4242 4242 4242',
  ])
    expect(() => withGiving(linking(url))).toThrow('begins with https://');
});
