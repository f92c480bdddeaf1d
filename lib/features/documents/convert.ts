import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Root } from 'mdast';
import { proseFromHtml } from '@/lib/platform/prose/from-html';
import { Archive } from './archive';
import { OMISSIONS } from './omissions';
import { Package, type Room } from './package';
import { readParts } from './parts';
import { refuseAsDamaged, unreadable } from './refusals';
import { Simplifier } from './simplify';
import { takeTitle } from './title';
import { childOf } from './xml';

export interface Converted {
  title: string;
  /** Each picture's url is the name of its part in `archive`. */
  tree: Root;
  notes: string[];
  archive: Archive;
}

/** A Word file as prose, less its title unless it `keepsTitle`. It stores nothing. */
export async function convertDocument(
  bytes: Buffer,
  fileName: string,
  { keepsTitle, room }: { keepsTitle?: true; room?: Room } = {},
): Promise<Converted> {
  const archive = await Archive.open(bytes).catch(refuseAsDamaged);
  const parts = await readParts(archive).catch(refuseAsDamaged);

  const out = new Package(room);
  const simplifier = new Simplifier(parts, out);
  const body = simplifier.blocks(
    childOf(parts.document.xml, 'w:body'),
    parts.document,
  );
  // Other requests are answered between the steps.
  await nextTurn();
  const html = await out.toHtml(body).catch(refuseAsDamaged);
  await nextTurn();
  const { tree, notes } = proseFromHtml(html, {
    picture: (src) => out.pictures[Number(src)] || null,
  });
  if (tree.children.length === 0 && out.omissions.size === 0)
    throw unreadable('blank');

  await nextTurn();

  if (parts.hasMargins) out.omissions.add('margins');
  const title = takeTitle(
    keepsTitle ? { ...tree } : tree,
    { styled: simplifier.title, property: parts.title, fileName },
    keepsTitle ? new Set() : out.omissions,
  );
  const omitted = [...out.omissions].map((each) => OMISSIONS[each]);
  return { title, tree, notes: [...omitted, ...notes], archive };
}
