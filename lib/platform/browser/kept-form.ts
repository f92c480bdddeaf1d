import { recall, remember } from './storage';

// What was typed in a form and not saved. Each tab keeps its own, so that two never overwrite each other's.
// The browser keeps the latest too, for when that tab has been closed.

function inTab(key: string): string | null {
  try {
    return sessionStorage.getItem(key);
  } catch {
    return null;
  }
}

export function recallForm(key: string): Record<string, unknown> | null {
  try {
    const kept: unknown = JSON.parse(inTab(key) ?? 'null') ?? recall(key);
    return typeof kept === 'object'
      ? (kept as Record<string, unknown> | null)
      : null;
  } catch {
    return null;
  }
}

export function keepForm(key: string, kept: object, tabOnly = false): void {
  try {
    sessionStorage.setItem(key, JSON.stringify(kept));
  } catch {
    // Storage is switched off or full. The form itself still holds the text.
  }
  if (!tabOnly) remember(key, kept);
}

/** Spares the browser's copy if another tab has typed since. */
export function forgetForm(key: string): void {
  const own = inTab(key);
  if (own === null || own === JSON.stringify(recall(key))) remember(key, null);
  if (own !== null) sessionStorage.removeItem(key);
}
