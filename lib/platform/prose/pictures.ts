import { figureOf, isUploaded } from './figure';

/** The members' uploads that a text shows or links to, each once. It needs no parser, so any screen can ask. */
export function picturesIn(markdown: string): string[] {
  const urls = [
    ...markdown.matchAll(
      /\]\(\s{0,99}<?(\/media\/blogImages\/[^\s()<>]{1,1300})/g,
    ),
  ].map(([, address = '']) => figureOf(address).url);
  return [...new Set(urls.filter(isUploaded))];
}
