import fc from 'fast-check';
import { anyText, forAll } from '@/testing/properties';
import { mailLink, shortAddress, webAddress } from './web-address';

test.each([
  [' www.example.org ', 'https://www.example.org/'],
  ['HTTP://Example.org/A?b=c#d', 'http://example.org/A?b=c#d'],
  ['//example.org', 'https://example.org/'],
  ['example.org:8080/a', 'https://example.org:8080/a'],
  ['example.org:8080?a=b', 'https://example.org:8080/?a=b'],
  ['example.org/@ann', 'https://example.org/@ann'],
  ['bücher.example', 'https://xn--bcher-kva.example/'],
  ['192.0.2.1/a', 'https://192.0.2.1/a'],
])('“%s” leads to %s', (typed, address) => {
  expect(webAddress(typed)).toBe(address);
});

test.each([
  '',
  'example',
  'my site.org',
  'javascript:alert(1)',
  ' JaVaScRiPt://example.org/%0Aalert(1)',
  'java\nscript:alert(1)',
  'data:text/html,example.org',
  'ftp://example.org',
  'ann@example.org',
  'https://example.org@example.com',
  '/about.html',
  '(example.org)',
  'www..example.org',
  '5550100',
  '3.14',
])('%j is not a web address', (typed) => {
  expect(webAddress(typed)).toBeNull();
});

test('whatever is typed gives nothing, or a web address that reads back the same', () => {
  const starts = fc.constantFrom(
    '',
    'example.org',
    'https://example.org/',
    'javascript:',
    '//',
  );
  forAll(fc.tuple(starts, anyText), (parts) => {
    const address = webAddress(parts.join(''));
    if (address === null) return;
    expect(address).toMatch(/^https?:\/\/[^\s"<>]+$/);
    expect(webAddress(address)).toBe(address);
  });
});

test('an address is shown without its scheme and last slash', () => {
  expect(shortAddress('https://example.org/a/')).toBe('example.org/a');
});

test('an email address cannot add fields to a mail link', () => {
  expect(mailLink('ann@example.org', 'Q & A')).toBe(
    'mailto:ann@example.org?subject=Q%20%26%20A',
  );
  forAll(anyText, (email) => {
    const { pathname, search, hash } = new URL(mailLink(`a${email}`));
    expect([decodeURIComponent(pathname), search, hash]).toEqual([
      `a${email}`.toWellFormed(),
      '',
      '',
    ]);
  });
});
