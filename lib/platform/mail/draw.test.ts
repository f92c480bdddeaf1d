import { COLOURS } from '@/lib/shared/colours';
import { letterDrawer } from './draw';
import type { Part } from './letter';

const draw = (...parts: Part[]) =>
  letterDrawer({ name: 'St <Mary> & All', colour: 'green' })({
    subject: '</title><b>',
    parts,
    footer: [{ link: { label: 'Stop these', href: '/account' } }],
  });
const prose = (content: string): Part => ({
  prose: { content, markdown: true },
});

test('a letter has the church’s name and colour, in both schemes', () => {
  const { html, text } = draw({ button: { label: 'Read', href: '/blogs' } });
  const [light, dark] = COLOURS.green.accent;
  expect(html).toMatch(new RegExp(`<a [^>]*background:${light}[^>]*>Read`));
  expect(html).toContain(`.button{background:${dark}!important`);
  expect(text).toBe(
    'Read: http://localhost:3000/blogs\n\n-- \nSt <Mary> & All\n\nStop these: http://localhost:3000/account',
  );
});

test('what people wrote stays text, and fetches nothing from elsewhere', () => {
  const typed = '<b>"x"</b><img src=https://example.org/a.png>';
  const { html, text } = draw(
    { heading: typed },
    { text: typed },
    { link: { label: typed, href: '/' } },
    prose(`${typed}\n\n![far](https://example.org/b.png)`),
  );
  expect(html).not.toMatch(/<(b|img|Mary)\b/);
  expect(text.split('<b>"x"</b>')).toHaveLength(5);
});

test('plain text keeps addresses, lists, quotations and notes', () => {
  const { text } = draw(
    prose(
      'See [the rota](/events)[^1] or https://example.org/a\n\n3. Bread\n4. Wine\n\n> Peace\n\n[^1]: In print too.',
    ),
  );
  expect(text.split('\n\n-- ')[0]).toBe(
    'See the rota <http://localhost:3000/events>[1] or https://example.org/a\n\n3. Bread\n4. Wine\n\n> Peace\n\n1. In print too.',
  );
});
