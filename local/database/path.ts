import { Refusal } from './refusal';

export type Path = readonly string[];

const MAX_DEPTH = 32;
const MAX_KEY_BYTES = 768;
const FORBIDDEN_IN_KEY = /[.$#[\]/\u0000-\u001f\u007f]/;

export function splitPath(text: string): Path {
  return text.split('/').filter((key) => key !== '');
}

export function isKey(key: string): boolean {
  return (
    key !== '' &&
    !FORBIDDEN_IN_KEY.test(key) &&
    Buffer.byteLength(key) <= MAX_KEY_BYTES
  );
}

export function childPath(parent: Path, key: string): Path {
  if (key === '.priority') {
    throw new Refusal(
      'not_implemented',
      'The local database has no priorities',
    );
  }
  if (!isKey(key)) {
    throw new Refusal(
      'invalid_request',
      `Invalid key ${JSON.stringify(key.slice(0, 80))}`,
    );
  }
  if (parent.length >= MAX_DEPTH) {
    throw new Refusal(
      'invalid_request',
      `Data may be nested ${MAX_DEPTH} deep at most`,
    );
  }
  return [...parent, key];
}

export function parsePath(text: string, base: Path = []): Path {
  return splitPath(text).reduce(childPath, base);
}

/** True when `inner` is `outer` itself or lies below it. */
export function contains(outer: Path, inner: Path): boolean {
  return outer.every((key, depth) => key === inner[depth]);
}
