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

export function recallForm(key: string): Kept | null {
  const own = inTab(key);
  const kept = (own ?? recall(key)) as Kept | null;
  if (typeof kept !== 'object') return null;
  return !own && kept?.formId === inTab(finished(key)) ? null : kept;
}

export function keepForm(key: string, kept: object, tabOnly = false): void {
  putInTab(key, kept);
  if (!tabOnly) remember(key, kept);
}

/** Spares the browser's copy if another tab has typed since. */
export function forgetForm(key: string): void {
  const own = inTab(key) as Kept | null;
  if (!own || JSON.stringify(own) === JSON.stringify(recall(key)))
    remember(key, null);
  putInTab(key, null);
  if (own?.formId) putInTab(finished(key), own.formId);
}

/** Makes what is kept this tab's own, so that another tab cannot discard it. Returns a way to stop. */
export function adoptForm(key: string, tabOnly = false): () => void {
  putInTab(key, recallForm(key));
  function keepAgain(event: StorageEvent): void {
    const own = event.key === key && event.newValue === null && inTab(key);
    if (own && !tabOnly) remember(key, own);
  }
  addEventListener('storage', keepAgain);
  return () => removeEventListener('storage', keepAgain);
}
