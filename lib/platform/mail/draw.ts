import type { Root } from 'hast';
import { toHtml } from 'hast-util-to-html';
import { visit } from 'unist-util-visit';
import { absolute, settings } from '@/lib/platform/config/server';
import type { Community } from '@/lib/platform/content/community';
import { proseAlone } from '@/lib/platform/prose/html';
import { element } from '@/lib/platform/prose/markup';
import type { Finder } from '@/lib/shared/citations/find';
import { escapeMarkup } from '@/lib/shared/text/markup';
import type { Letter, Part } from './letter';
import { lookOf } from './look';
import { plainText } from './plain-text';

export interface Drawn {
  subject: string;
  html: string;
  text: string;
}
type Piece = Omit<Drawn, 'subject'>;

const DISCREET_SUBJECT = 'You have a new message';
/** An inbox shows an email's first words beside its subject, so these must outlast that. */
const DISCREET_OPENING =
  'There is something new for you to read. It is further down in this email, so that none of it shows in a list of messages or on a locked screen. There is no need to do anything until you have a quiet moment to yourself, and then you can read on below.';

function treeOf(part: Part, find?: Finder): Root {
  if ('text' in part || 'prose' in part)
    return proseAlone(
      {
        ...('prose' in part
          ? part.prose
          : { content: part.text, markdown: false }),
        find,
      },
      settings().siteUrl,
    );
  if ('heading' in part)
    return {
      type: 'root',
      children: [element('h2', { dir: 'auto' }, [part.heading])],
    };
  const { label, href } = 'link' in part ? part.link : part.button;
  const className = 'button' in part ? ['button'] : undefined;
  const link = element('a', { href: absolute(href), className }, [label]);
  return { type: 'root', children: [element('p', {}, [link])] };
}

function textOf(part: Part, tree: Root): string {
  if ('text' in part) return part.text;
  if ('heading' in part || 'prose' in part) return plainText(tree);
  const { label, href } = 'link' in part ? part.link : part.button;
  return `${label}: ${absolute(href)}`;
}

/** Gives what draws this church's letters. It draws a part once, however many letters hold it. */
export function letterDrawer(
  { name, colour }: Pick<Community, 'name' | 'colour'>,
  find?: Finder,
): (letter: Letter, discreet?: boolean) => Drawn {
  const { styles, dark } = lookOf(colour);
  const drawn = new Map<string, Piece>();

  function pieceOf(part: Part): Piece {
    const key = JSON.stringify(part);
    const known = drawn.get(key);
    if (known) return known;
    const tree = treeOf(part, find);
    visit(tree, 'element', ({ tagName, properties }) => {
      properties.style = styles[String(properties.className ?? tagName)];
    });
    const piece = { html: toHtml(tree), text: textOf(part, tree) };
    drawn.set(key, piece);
    return piece;
  }

  const box = (role: string, html: string): string =>
    `<div class="${role}" style="${styles[role]}">${html}</div>`;
  const boxed = (role: string, pieces: Piece[]): string =>
    box(role, pieces.map(({ html }) => html).join('\n'));

  return (letter, discreet) => {
    const subject = discreet ? DISCREET_SUBJECT : letter.subject;
    const body = letter.parts.map(pieceOf);
    const footer = (letter.footer ?? []).map(pieceOf);
    const page = [
      discreet ? boxed('small', [pieceOf({ text: DISCREET_OPENING })]) : '',
      box('name', escapeMarkup(name)),
      boxed('sheet', body),
      boxed('small', footer),
    ];
    return {
      subject,
      html: `<!doctype html>
<html lang="en"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width,initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>${escapeMarkup(subject)}</title>
<style>@media (prefers-color-scheme:dark){${dark}}</style>
</head><body style="margin:0">${box('page', page.join('\n'))}</body></html>`,
      text: [
        ...(discreet ? [DISCREET_OPENING] : []),
        ...body.map(({ text }) => text),
        `-- \n${name}`,
        ...footer.map(({ text }) => text),
      ].join('\n\n'),
    };
  };
}
