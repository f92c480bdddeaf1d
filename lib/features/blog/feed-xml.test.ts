import fc from 'fast-check';
import { channelOf } from '@/testing/feeds';
import { anyText } from '@/testing/properties';
import { description, element, feedXml, parent } from './feed-xml';

test('a feed is well formed and keeps its shape, whatever was typed', () => {
  const markup = fc.constantFrom(
    ']]>',
    '</item><item>',
    '" a="',
    '&#0;',
    '\ud800\uffff\u0000',
  );
  fc.assert(
    fc.property(fc.oneof(anyText, markup), (text) => {
      const item = parent('item', [
        element('title', text, { about: text }),
        description(text),
      ]);
      const { children } = channelOf(
        feedXml({ title: text, about: text, page: '/', path: '/' }, [item]),
      );
      expect(children).toHaveLength(6);
      expect(children[5].children).toMatchObject([
        { name: 'title', children: [] },
        { name: 'description', children: [] },
      ]);
    }),
    { seed: 325 },
  );
});
