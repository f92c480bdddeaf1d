import 'server-only';
import { isDeepStrictEqual } from 'node:util';
import * as z from 'zod';
import { isStored } from '@/lib/features/facts/documents';
import { refusalOf, requireValid } from '@/lib/features/facts/faults';
import type { FactForm } from '@/lib/features/facts/field';
import { FORMS, isFactName, mayChange } from '@/lib/features/facts/forms/all';
import { tidy } from '@/lib/features/facts/tidy';
import { fieldsIn, placesIn, same, textIn } from '@/lib/features/facts/values';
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
});

const forAdmins = (label: string): AppError =>
  new AppError('forbidden', `Only an administrator can change “${label}”.`);

function requireFact(actor: Actor, name: string): FactName {
  requireEditor(actor);
  if (!isFactName(name))
    throw new AppError('not-found', 'There is no such file of facts.');
  if (!mayChange(actor, FORMS[name])) throw forAdmins(FORMS[name].label);
  return name;
}

/** What an editor must leave as it is, each with the titles that lead to it. */
function guardedIn(form: FactForm, value: unknown): Map<string, unknown> {
  const guarded = new Map<string, unknown>();
  for (const { field, value: held, trail } of placesIn(form, value)) {
    const tidied = field.adminOnly ? tidy(field, held, held) : undefined;
    if (tidied !== undefined) guarded.set(trail.join(' › '), tidied);
  }
  return guarded;
}

function requireGuardedKept(
  form: FactForm,
  value: unknown,
  stored: unknown,
): void {
  const [after, before] = [guardedIn(form, value), guardedIn(form, stored)];
  for (const label of [...after.keys(), ...before.keys()])
    if (!same(after.get(label), before.get(label))) throw forAdmins(label);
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

/** Every change to a fact comes through here, a restored version too. One that equals `content/` follows it again. */
export async function saveFact(
  actor: Actor,
  given: string,
  { value, basedOn }: z.output<typeof factSaveSchema>,
): Promise<Edited> {
  const name = requireFact(actor, given);
  const [form, { schema, shipped }] = [FORMS[name], FACTS[name]];
  const key = `facts/${name}` as const;
  const isOriginal = isDeepStrictEqual(value, shipped);
  if (!isOriginal) requireValid(form, schema, value);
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
