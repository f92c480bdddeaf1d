import { AppError } from '@/lib/shared/errors';
import type { FactForm } from './field';
import { tidy } from './tidy';
import { fieldsIn, inWords, placesIn, same, valueAt } from './values';

export const forAdmins = (label: string): AppError =>
  new AppError('forbidden', `Only an administrator can change “${label}”.`);

type Guarded = Map<string, { value: unknown; label: string }>;

/** By a path of ids, which outlasts the moving and renaming of an entry. */
function guardedIn(form: FactForm, whole: unknown): Guarded {
  const guarded: Guarded = new Map();
  for (const { field, value: held, path, trail } of placesIn(form, whole)) {
    const value = field.adminOnly ? tidy(field, held, held) : undefined;
    if (value === undefined) continue;
    const ids = path.map(
      (step, at) => fieldsIn(valueAt(whole, path.slice(0, at + 1))).id ?? step,
    );
    guarded.set(ids.join('.'), { value, label: inWords(trail) });
  }
  return guarded;
}

/** Refuses an editor's change to a field that is about people or money. */
export function requireGuardedKept(
  form: FactForm,
  value: unknown,
  stored: unknown,
): void {
  const [after, before] = [guardedIn(form, value), guardedIn(form, stored)];
  for (const [key, { label }] of [...after, ...before])
    if (!same(after.get(key)?.value, before.get(key)?.value))
      throw forAdmins(label);
}
