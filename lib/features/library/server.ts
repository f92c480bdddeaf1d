import 'server-only';
import { withLock } from '@/lib/firebase/lock';
import type { Changes } from '@/lib/firebase/nodes';
import { logLine } from '@/lib/platform/audit/server';
import type { Actor } from '@/lib/platform/identity/schema';
import { requireAdmin } from '@/lib/platform/identity/server';
import { type LibraryText, libraryTexts } from '@/lib/platform/library/records';
import {
  allTexts,
  MOST_TEXTS,
  showShelfChange,
} from '@/lib/platform/library/shelf';
import {
  followAll,
  type Sequel,
  writeNodes,
} from '@/lib/platform/records/sequel';
import { nameKey } from '@/lib/shared/citations/find';
import { runsOf } from '@/lib/shared/citations/span';
import { AppError, found } from '@/lib/shared/errors';
import { leavesOf, sectionsOf, sizeOf } from './binding';
import { divide, type Divided, type Doubt, tidied } from './dividing/divide';
import { findingMentions } from './jobs';
import { leafKey } from './reading';
import { libraryContents, libraryLeaves, librarySources } from './records';
import type { Editable, Source, TextSave } from './schema';
import { NO_TEXT } from './wording';

const MOST_DOUBTS = 20;

export interface Saved {
  updatedAt: number;
  count: number;
  division: string;
  doubts: Doubt[];
}

const refusal = (field: string, message: string): AppError =>
  new AppError('invalid', message, { [field]: message });

export async function readEditable(
  actor: Actor,
  id: string,
): Promise<Editable> {
  requireAdmin(actor);
  // Read first, so that the words are never older than the version which a save will name.
  const text = found(await libraryTexts.read(id), NO_TEXT);
  return { ...text, ...found(await librarySources.read(id), NO_TEXT) };
}

async function removals(id: string): Promise<Changes> {
  const leaves = (await libraryContents.read(id))?.leaves ?? [];
  return Object.fromEntries(
    [
      ...[libraryTexts, librarySources, libraryContents].map(
        ({ name }) => `${name}/${id}`,
      ),
      ...leaves.map((_, at) => `${libraryLeaves.name}/${leafKey(id, at)}`),
    ].map((path) => [path, null]),
  );
}

function entries(
  { id, ...text }: LibraryText,
  source: Source,
  { passages, chapters }: Divided,
): Changes {
  const version = text.updatedAt;
  const leaves = leavesOf(passages.map(({ line, ...passage }) => passage));
  const sizes = leaves.map((leaf) => [
    leaf[0]?.key,
    leaf.reduce((sum, passage) => sum + sizeOf(passage), 0),
  ]);
  return {
    [`${libraryTexts.name}/${id}`]: text,
    [`${librarySources.name}/${id}`]: source,
    [`${libraryContents.name}/${id}`]: {
      sections: JSON.stringify(sectionsOf(leaves, chapters)),
      leaves: JSON.stringify(sizes),
      version,
    },
    ...Object.fromEntries(
      leaves.map((leaf, at) => [
        `${libraryLeaves.name}/${leafKey(id, at)}`,
        { passages: JSON.stringify(leaf), version },
      ]),
    ),
  };
}

function checkRoomFor(names: string[], others: LibraryText[]): void {
  if (others.length >= MOST_TEXTS)
    throw new AppError('invalid', `The library can hold ${MOST_TEXTS} texts.`);
  for (const name of names) {
    const other = others.find((text) =>
      text.names.some((each) => nameKey(each) === nameKey(name)),
    );
    if (other)
      throw refusal(
        'names',
        `“${name}” is already a name of “${other.title}”. A name can lead to only one text.`,
      );
  }
}

/** One lock for the whole library, since no two texts may share a name. The events are followed outside it. */
async function change<T>(
  decide: (
    write: (changes: Changes, ...more: Sequel[]) => Promise<void>,
  ) => Promise<T>,
): Promise<T> {
  const sequels: Sequel[] = [];
  const result = await withLock('library', () =>
    decide((changes, ...more) => {
      sequels.push(...more);
      return writeNodes(
        Object.assign(changes, ...more.map(({ nodes }) => nodes)),
      );
    }),
  ).finally(showShelfChange);
  await followAll(sequels, 'database');
  return result;
}

/** It asks nobody's leave. `sequels` is told whether the text is new. */
export async function storeText(
  id: string,
  { basedOn, text: typed, division, joinLines, ...details }: TextSave,
  sequels: (isNew: boolean) => Sequel[],
): Promise<Saved> {
  const source = { text: tidied(typed), division, joinLines };
  const divided = divide(source);
  const { passages, chapters, codex, doubts, fault } = divided;
  if (fault) throw refusal('text', fault);
  const keys = passages.map(({ key }) => key);
  const count = keys.filter(Boolean).length;

  const updatedAt = await change(async (write) => {
    const texts = await allTexts();
    const before = texts.find((text) => text.id === id);
    const isSame = (stored: object | null, fields: object): boolean =>
      JSON.stringify({ ...stored, ...fields }) === JSON.stringify(stored);
    // A retry of a save that landed.
    if (
      before &&
      isSame(before, details) &&
      isSame(await librarySources.read(id), source)
    )
      return before.updatedAt;
    if (basedOn === null && before)
      throw refusal(
        'title',
        `The library already has “${before.title}” at that address. Edit that text, or give this one another title.`,
      );
    if (basedOn && basedOn !== before?.updatedAt)
      throw new AppError(
        'conflict',
        `This text was ${before ? 'changed' : 'deleted'} while you were editing it.`,
      );
    checkRoomFor(
      details.names,
      texts.filter((text) => text !== before),
    );
    const text = {
      ...details,
      id,
      chapters,
      codex,
      count,
      runs: runsOf(keys),
      updatedAt: Math.max(Date.now(), (before?.updatedAt ?? 0) + 1),
    };
    await write(
      { ...(await removals(id)), ...entries(text, source, divided) },
      ...sequels(!before),
    );
    return text.updatedAt;
  });
  return {
    updatedAt,
    count,
    division: divided.division,
    doubts: doubts.slice(0, MOST_DOUBTS),
  };
}

export function saveText(
  actor: Actor,
  id: string,
  save: TextSave,
): Promise<Saved> {
  requireAdmin(actor);
  return storeText(id, save, (isNew) => [
    logLine(
      actor,
      `${isNew ? 'added' : 'changed'} the library’s text “${save.title}”`,
    ),
    ...(isNew ? [findingMentions.after('')] : []),
  ]);
}

export async function deleteText(actor: Actor, id: string): Promise<void> {
  requireAdmin(actor);
  await change(async (write) => {
    const text = await libraryTexts.read(id);
    await write(
      await removals(id),
      ...(text
        ? [logLine(actor, `deleted the library’s text “${text.title}”`)]
        : []),
    );
  });
}
