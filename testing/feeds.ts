import { SaxesParser } from 'saxes';

interface Element {
  name: string;
  attributes: Record<string, string>;
  text: string;
  children: Element[];
}

export const childrenOf = (parent: Element, name: string) =>
  parent.children.filter((child) => child.name === name);

/** The text of each child, by its name. */
export const textsOf = ({ children }: Element) =>
  Object.fromEntries(children.map(({ name, text }) => [name, text]));

/** An RSS feed's channel. It throws unless the XML is well formed and declares its namespaces. */
export function channelOf(xml: string | Buffer): Element {
  const open: Element[] = [
    { name: '', attributes: {}, text: '', children: [] },
  ];
  const parser = new SaxesParser({ xmlns: true });
  parser.on('opentag', ({ name, attributes }) => {
    const values = Object.values(attributes).map((each) => [
      each.name,
      each.value,
    ]);
    const element = {
      name,
      attributes: Object.fromEntries(values),
      text: '',
      children: [],
    };
    open.at(-1).children.push(element);
    open.push(element);
  });
  parser.on('text', (text) => (open.at(-1).text += text));
  parser.on('closetag', () => open.pop());
  parser.write(String(xml)).close();
  return open[0].children[0].children[0];
}
