import { splitLinks } from './links';

const CITY = 'https://en.wikipedia.org/wiki/Washington,_D.C.';
const MAP = 'https://www.google.com/maps/@40.7128,-74.0060,17z';

test.each([CITY, MAP, 'example.org/a,b.html', 'example.org/?ids=1,,2'])(
  '%s is one link',
  (link) => {
    expect(splitLinks(link)).toEqual([link]);
  },
);

test.each([', ', ',', '\n', ',\n', ' , ', ' ,', ',,', ', ,'])(
  '%j parts links',
  (between) => {
    const links = [
      'example.org',
      CITY,
      MAP,
      'example.net/a',
      'www.example.com',
    ];
    expect(splitLinks(links.join(between) + between)).toEqual(links);
  },
);

test('what follows a bare host is judged alone', () => {
  expect(splitLinks('https://example.org,nonsense')).toEqual([
    'https://example.org',
    'nonsense',
  ]);
});
