import { forgetForm, recallForm } from '@/lib/platform/browser/kept-form';
import type { Entry } from './view';

/** The same for each try on one version of a record. Kept words that are sent later make a new act. */
export const actId = (formId: string, version: number): string =>
  `${formId}-${version}`;

/** Words whose answer was lost are on the record, and must not come back as unsaved. */
export function forgetIfRecorded(key: string, entries: Entry[]): void {
  const { formId, ...kept } = recallForm(key) ?? {};
  const entry = entries.findLast(({ id }) => id.startsWith(`${formId}-`));
  if (!entry) return;
  const same = Object.entries({
    message: entry.message,
    grade: entry.grade ?? '',
    ...entry.answers,
  }).every(
    ([name, words]) => !(name in kept) || String(kept[name]).trim() === words,
  );
  if (same) forgetForm(key);
}
