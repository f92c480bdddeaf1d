// localStorage throws when it is switched off or full. The site then works, and forgets on reload.
const unsaved = new Map<string, string | null>();

export function recall(key: string): unknown {
  try {
    const text = unsaved.has(key)
      ? unsaved.get(key)
      : localStorage.getItem(key);
    return JSON.parse(text ?? 'null');
  } catch {
    return null;
  }
}

/** Null forgets the key. */
export function remember(key: string, value: unknown): void {
  const text = value === null ? null : JSON.stringify(value);
  try {
    if (text === null) localStorage.removeItem(key);
    else localStorage.setItem(key, text);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, text);
  }
}

export function keysStartingWith(prefix: string): string[] {
  const keys = new Set(unsaved.keys());
  try {
    for (const key of Object.keys(localStorage)) keys.add(key);
  } catch {
    // Only the unsaved keys exist.
  }
  return [...keys].filter((key) => key.startsWith(prefix));
}
