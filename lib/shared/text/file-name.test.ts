import { pictureUrl, placeOf } from '@/lib/features/pictures/picture';
import { anyText, forAll } from '@/testing/properties';
import { safeFileName } from './file-name';

test.each([
  ['Γνῶσις (1).HEIC', 'Γνῶσις (1).HEIC'],
  ['e\u0301.jpg', 'é.jpg'],
  ['C:\\Users\\Ann\\image.jpg', 'image.jpg'],
  ['../../image.jpg', 'image.jpg'],
  ['100% #1?.png', '100_ _1_.png'],
  ['image\u202egpj.exe', 'image_gpj.exe'],
  [' .hidden. ', 'hidden'],
  ['..', 'fallback'],
  ['', 'fallback'],
])('%j is kept as %s', (given, kept) => {
  expect(safeFileName(given, 'fallback')).toBe(kept);
});

test('a long name is cut, and keeps its extension', () => {
  expect(safeFileName(`a${'😀'.repeat(200)}.jpeg`, '')).toBe(
    `a${'😀'.repeat(44)}.jpeg`,
  );
});

test('any name makes an address that leads back to the file', () => {
  forAll(anyText, (given) => {
    const name = safeFileName(given, 'fallback');
    const place = { kind: 'blog', uid: 'uid', id: 'id', name };
    const { pathname } = new URL(pictureUrl(place), 'https://example.org');
    expect(placeOf(pathname)).toEqual(place);
    // Some hosts decode the path before the site sees it.
    expect(decodeURIComponent(name)).toBe(name);
  });
});
