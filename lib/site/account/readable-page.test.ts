import { SAMPLE_BIO, SAMPLE_WEBSITE } from '@/lib/features/profiles/record';
import { readablePage } from './readable-page';

const pageOf = (records, files = new Map()) =>
  readablePage(records, files, 'Sample');
const wordsOf = (records) =>
  pageOf(records)
    .split('</nav>')[1]
    .replace(/(<.*?>|\s)+/g, ' ')
    .trim();

test('a kind that it has never heard of is shown, in words', () => {
  const request = {
    id: 'a1',
    forWhom: 'Sample',
    at: Date.UTC(2031, 0, 6, 9),
    answered: false,
    sortKey: '1-a1',
  };
  expect(wordsOf({ prayerRequests: { a1: request }, rsvps: [] })).toBe(
    'Prayer requests For whom Sample When January 6, 2031 at 9:00 AM UTC Answered No',
  );
});

test('text, the names of fields and the names of files stay text', () => {
  const markup = '"><script>alert(1)</script>';
  const name = 'a/"><script>.webp';
  const page = pageOf(
    { [markup]: [{ [markup]: markup }] },
    new Map([[name, name]]),
  );
  expect(page).not.toContain('<script');
  expect(page).toContain('&#60;script&#62;alert(1)');
});

test('the sample bio and website are left out', () => {
  const profile = {
    displayName: 'Sample',
    bio: SAMPLE_BIO,
    website: SAMPLE_WEBSITE,
  };
  expect(wordsOf({ profile })).toBe('Profile Display name Sample');
});
