import fc from 'fast-check';
import { AppError } from '@/lib/shared/errors';
import { readList } from './csv';

const read = (text: string | Buffer, name = 'list.csv') =>
  readList(Buffer.from(text), name).map(
    ({ email, standing }) => `${email} ${standing}`,
  );

const BOTH = ['a@example.org subscribed', 'b@example.org subscribed'];

test.each([
  ['no header', 'a@example.org\nB@Example.ORG'],
  [
    'a title and empty rows',
    'Our emails,\n,\nName,E-mail\n\nA,a@example.org\n,\nB, b@example.org ',
  ],
  ['a title and no header', 'Our emails\nA,a@example.org\nB,b@example.org'],
  [
    'semicolons, and commas in names',
    'sep=;\r\nName;Email\r\nA, Sample;a@example.org\r\nB;b@example.org',
  ],
  [
    'UTF-16 and tabs',
    Buffer.from(
      '\ufeffName\tEmail\r\nΑ\ta@example.org\r\nΒ\tb@example.org',
      'utf16le',
    ),
  ],
  [
    'Windows-1252',
    Buffer.from('Né,a@example.org\rNée,b@example.org', 'latin1'),
  ],
  [
    'names beside addresses',
    '"Sample, A <a@example.org>"\nmailto:b@example.org',
  ],
  [
    'a second column of addresses',
    '\ufeffOther email,Email Address\nc@example.org,a@example.org\n,b@example.org',
  ],
  [
    'a column of ticks that are all no',
    'Email,Unsubscribed\na@example.org,no\nb@example.org,FALSE',
  ],
  ['two files joined', 'Email\na@example.org\nEmail\nb@example.org'],
])('it reads a list with %s', (_, text) => expect(read(text)).toEqual(BOTH));

test.each([
  ['Email Address,UNSUB_TIME\na@example.org,2024-01-05', 'list.csv', 'gone'],
  ['Email Address;CLEAN_TIME\na@example.org;2024-01-05', 'list.csv', 'gone'],
  ['a@example.org,Unsubscribed', 'list.csv', 'gone'],
  ['Email\na@example.org', 'cleaned_members_export_1.csv', 'gone'],
  ['Email\na@example.org', 'unsubscribed_email_audience_export_1.csv', 'gone'],
  ['Email\na@example.org', 'nonsubscribed_members_export_1.csv', 'unasked'],
  ['Email,Status\na@example.org,pending', 'list.csv', 'unasked'],
  ['Email,Subscribed?\na@example.org,No', 'list.csv', 'unasked'],
  [
    'Email,Baptised,OPTIN_TIME\na@example.org,No,',
    'subscribed_members_export_1.csv',
    'subscribed',
  ],
])('%j in %s is %s', (text, name, standing) =>
  expect(read(text, name)).toEqual([`a@example.org ${standing}`]),
);

test.each([
  ['a@example.org,b@example.org', 'list.csv', 'Columns 1 and 2'],
  ['Email\na@example.org', 'Cleaned list.csv', 'rename the file'],
  ['Name\nSample', 'list.csv', 'No email address'],
  ['PK\x03\x04', 'export.zip', 'ZIP'],
  ['a@example.org\n"b@example.org\nc@example.org', 'list.csv', 'row 2'],
])('%j in %s is refused in words', (text, name, words) =>
  expect(() => read(text, name)).toThrow(words),
);

test('a word processor’s apostrophes and dashes are put back', () =>
  expect(read('mary–o’sample@example.org')).toEqual([
    "mary-o'sample@example.org subscribed",
  ]));

test('a file past the limit is refused', () =>
  expect(() => read('a@example.org\n'.repeat(30_001))).toThrow('30,000 rows'));

test('any text gives single addresses, or a refusal in words', () => {
  const piece = fc.constantFrom(
    ...'",;\t\n\r <>|@\ufeff',
    'a@example.org',
    'Email',
    'cleaned',
  );
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 30 }), (pieces) => {
      let rows = [];
      try {
        rows = readList(Buffer.from(pieces.join('')), '');
      } catch (error) {
        expect(error).toBeInstanceOf(AppError);
      }
      for (const { email } of rows.filter((row) => row.email))
        expect(email).toMatch(/^\w+@[\w.]+$/);
    }),
    { seed: 14, numRuns: 300 },
  );
});
