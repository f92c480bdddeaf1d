import { recall, remember } from './storage';

// What was typed in a form and not saved. Each tab keeps its own, so that two never overwrite each other's.
// The browser keeps the latest too, for when that tab has been closed.

type Kept = Record<string, unknown>;

function inTab(key: string): unknown {
  try {
    return JSON.parse(sessionStorage.getItem(key) ?? 'null');
  } catch {
    return null;
  }
}

/** Null forgets the key. */
function putInTab(key: string, value: unknown): void {
  try {
    if (value === null) sessionStorage.removeItem(key);
    else sessionStorage.setItem(key, JSON.stringify(value));
  } catch {
    // Storage is switched off or full. The form itself still holds the text.
  }
}

/** Holds the id of the form that this tab last saved or discarded, which another tab may still be keeping. */
const finished = (key: string): string => `finished/${key}`;

/** Set while a tab's copy is one that it found in the browser, and has not typed in. */
const borrowed = (key: string): string => `borrowed/${key}`;

/** The ids of the last forms to be saved, in any tab. */
const SAVED = 'savedForms';
const savedIds = (): unknown[] => [recall(SAVED) ?? []].flat();

export function noteSaved(formId: string): void {
  remember(SAVED, [...savedIds().slice(-20), formId]);
}

/** A borrowed copy is worthless once the tab that typed it has saved it. */
function ownCopy(key: string): Kept | null {
  const own = inTab(key) as Kept | null;
  return inTab(borrowed(key)) && savedIds().includes(own?.formId) ? null : own;
}

export function recallForm(key: string): Kept | null {
  const own = ownCopy(key);
  const kept = (own ?? recall(key)) as Kept | null;
  if (typeof kept !== 'object') return null;
  return !own && kept?.formId === inTab(finished(key)) ? null : kept;
}

export function keepForm(key: string, kept: object, tabOnly = false): void {
  putInTab(key, kept);
  putInTab(borrowed(key), null);
  if (!tabOnly) remember(key, kept);
}

/** Spares the browser's copy if another tab has typed since. */
export function forgetForm(key: string): void {
  const own = inTab(key) as Kept | null;
  if (!own || JSON.stringify(own) === JSON.stringify(recall(key)))
    remember(key, null);
  putInTab(key, null);
  putInTab(borrowed(key), null);
  if (own?.formId) putInTab(finished(key), own.formId);
}

/** Makes what is kept this tab's own, so that another tab cannot discard it. Returns a way to stop. */
export function adoptForm(key: string, tabOnly = false): () => void {
  const kept = recallForm(key);
  if (!ownCopy(key)) putInTab(borrowed(key), kept && true);
  putInTab(key, kept);
  function keepAgain(event: StorageEvent): void {
    const own = event.key === key && event.newValue === null && ownCopy(key);
    if (own && !tabOnly) remember(key, own);
  }
  addEventListener('storage', keepAgain);
  return () => removeEventListener('storage', keepAgain);
}
