import { isDeepStrictEqual } from 'node:util';
import { editedPageSchema } from './pages';
import type { EditKey } from './revision';

const asStored = (value: unknown): unknown => JSON.parse(JSON.stringify(value));

const wordsOf = (body: string): string =>
  body.replaceAll('\r\n', '\n').trimEnd();

/** Whether `content/` says just what an edit says, as it does after `npm run pull`. */
export function holdsEdit(
  key: EditKey,
  original: unknown,
  edit: unknown,
): boolean {
  if (original === undefined) return false;
  if (key.startsWith('facts/'))
    return isDeepStrictEqual(asStored(original), asStored(edit));
  const [filed, edited] = [original, edit].map(
    (page) => editedPageSchema.safeParse(page).data,
  );
  if (!filed || !edited) return false;
  // A page that was made in the browser has no file until it is pulled.
  const [one, other] = [filed, edited].map(({ file, body, ...listing }) =>
    asStored(listing),
  );
  return (
    isDeepStrictEqual(one, other) &&
    (edited.body === undefined ||
      wordsOf(filed.body ?? '') === wordsOf(edited.body))
  );
}
