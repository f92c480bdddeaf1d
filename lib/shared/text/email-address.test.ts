import { emailFault, NOT_AN_EMAIL } from './email-address';

test.each([
  'name@example.org',
  "o'sample+list@mail.example.co.uk",
  'σοφία@παράδειγμα.ελ',
  'a@example.xn--qxam',
])('%s is an address', (email) => {
  expect(emailFault(email)).toBeUndefined();
});

test.each([
  'margaret@gmail',
  'margaret@gmail.',
  'margaret@gmail,com',
  'margaret@gmail.c',
])('%s is missing its ending', (email) => {
  expect(emailFault(email)).toContain('missing its ending');
});

test.each([
  '',
  'margaret',
  '@example.org',
  'a@b@example.org',
  'a b@example.org',
  'a@.org',
  'a@example..org',
  'a@example.org,',
])('%j is no address', (email) => {
  expect(emailFault(email)).toBe(NOT_AN_EMAIL);
});
