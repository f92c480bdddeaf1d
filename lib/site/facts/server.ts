import 'server-only';
import { isDeepStrictEqual } from 'node:util';
import * as z from 'zod';
import { isStored } from '@/lib/features/facts/documents';
import { refusalOf, requireValid } from '@/lib/features/facts/faults';
import type { FactForm } from '@/lib/features/facts/field';
import { FORMS, isFactName, mayChange } from '@/lib/features/facts/forms/all';
import { forAdmins, requireGuardedKept } from '@/lib/features/facts/guarded';
import { fieldsIn, placesIn, textIn } from '@/lib/features/facts/values';
import { churchFiles } from '@/lib/features/pictures/records';
import { logLine } from '@/lib/platform/audit/server';
import { type Edited, editedIn, saveEdit } from '@/lib/platform/content/edits';
import { type FactName, FACTS } from '@/lib/platform/content/facts';
import { checkPrograms } from '@/lib/platform/content/programs';
import { currentContent } from '@/lib/platform/content/read';
import type { Actor } from '@/lib/platform/identity/schema';
import { requireEditor } from '@/lib/platform/identity/server';
import { AppError } from '@/lib/shared/errors';
import { requirePagesWhole } from './in-use';

export const factSaveSchema = z.strictObject({
  value: z.unknown(),
  basedOn: z.string().max(200).nullable(),
  /** Goes back to following `content/`. A value that merely equals it stands, whatever the next deploy brings. */
  original: z.boolean().default(false),
});

function requireFact(actor: Actor, name: string): FactName {
  requireEditor(actor);
  if (!isFactName(name))
    throw new AppError('not-found', 'There is no such file of facts.');
  if (!mayChange(actor, FORMS[name])) throw forAdmins(FORMS[name].label);
  return name;
}

async function requireUploads(
  form: FactForm,
  value: unknown,
  stored: unknown,
): Promise<void> {
  const known = JSON.stringify(stored);
  const missing = await Promise.all(
    [...placesIn(form, value)].map(async ({ field, value: held, path }) => {
      if (field.kind !== 'picture' && field.kind !== 'pdf') return [];
      const url = textIn(fieldsIn(held).url ?? held);
      const isNew =
        url.startsWith(`/media/${churchFiles.name}/`) &&
        !known.includes(JSON.stringify(url));
      return isNew && !(await isStored(url))
        ? { path, message: 'That file is not stored here. Upload it again' }
        : [];
    }),
  );
  const faults = missing.flat();
  if (faults.length > 0) throw refusalOf(form, value, faults);
}

export async function readFact(actor: Actor, name: string): Promise<Edited> {
  const key = `facts/${requireFact(actor, name)}` as const;
  return editedIn(await currentContent(), key);
}

/** Every change to a fact comes through here, a restored version too. */
export async function saveFact(
  actor: Actor,
  given: string,
  { value, basedOn, original }: z.output<typeof factSaveSchema>,
): Promise<Edited> {
  const name = requireFact(actor, given);
  const [form, { schema, shipped }] = [FORMS[name], FACTS[name]];
  const key = `facts/${name}` as const;
  const isShipped = isDeepStrictEqual(value, shipped);
  const isOriginal = original && isShipped;
  if (!isShipped) requireValid(form, schema, value);
  return saveEdit(
    {
      key,
      basedOn,
      by: actor.uid,
      ...(isOriginal ? { action: 'original' } : { action: 'saved', value }),
      async check(after, before) {
        const { value: stored } = await editedIn(before, key);
        if (actor.role !== 'admin') requireGuardedKept(form, value, stored);
        if (name === 'programs') checkPrograms(after, before);
        await requirePagesWhole(after, before);
        await requireUploads(form, value, stored);
      },
    },
    logLine(
      actor,
      `${isOriginal ? 'restored the original' : 'changed the'} facts under “${form.label}”`,
    ),
  );
}
