import 'server-only';
import { encodeFields } from '@/lib/firebase/document-values';
import {
  type Account,
  type BucketFile,
  pageOfAccounts,
  pageOfBucket,
  pagesOfDocuments,
} from '@/lib/firebase/stored';
import type { Paged } from '@/lib/shared/paging';
import { COLLECTIONS } from '@/lib/site/records';
import {
  isCopy,
  type Pages,
  RECORD_SCHEMAS,
  type Saved,
  sha256Of,
} from './format';

/** Auth derives these from the account's own address and number. */
const DERIVED_PROVIDERS = ['password', 'phone'];

function savedAccount(user: Account): Saved<'accounts'> {
  const withoutBlanks: Saved<'accounts'> = JSON.parse(
    JSON.stringify({ ...user, customClaims: null }, (_, value) =>
      value === null || value === '' ? undefined : value,
    ),
  );
  return RECORD_SCHEMAS.accounts.parse({
    ...withoutBlanks,
    ...(user.customClaims && { customClaims: user.customClaims }),
    providerData: withoutBlanks.providerData.filter(
      ({ providerId }) => !DERIVED_PROVIDERS.includes(providerId),
    ),
  });
}

export async function* accountPages(after = ''): Pages<'accounts'> {
  do {
    const { items, next } = await pageOfAccounts(after || undefined);
    yield { items: items.map(savedAccount), next };
    after = next ?? '';
  } while (after);
}

/** A cursor is the path of the last document read, or the name of a collection that is finished. */
export async function* documentPages(after = ''): Pages<'documents'> {
  const [at = '', id] = after.split('/');
  for (const { name } of COLLECTIONS) {
    if (name < at || (name === at && !id)) continue;
    for await (const page of pagesOfDocuments(name, name === at ? id : ''))
      yield {
        items: page.map((document) => ({
          path: document.ref.path,
          fields: encodeFields(document.data()),
        })),
        next: page.at(-1)?.ref.path ?? name,
      };
  }
}

/** The site's files, which the backups and the search index are not among. */
export async function* filePages(
  after = '',
): AsyncGenerator<Paged<BucketFile>> {
  do {
    const { items, next } = await pageOfBucket(after || undefined);
    yield { items: items.filter(({ name }) => !isCopy(name)), next };
    after = next ?? '';
  } while (after);
}

export const contentOf = (
  bytes: Buffer,
): Pick<Saved<'files'>, 'sha256' | 'size'> => ({
  sha256: sha256Of(bytes),
  size: bytes.length,
});

export function savedFile(
  { name, metadata: facts }: BucketFile,
  { sha256, size }: Pick<Saved<'files'>, 'sha256' | 'size'>,
): Saved<'files'> {
  const { contentType, cacheControl, contentDisposition } = facts;
  return {
    name,
    sha256,
    size,
    contentType,
    cacheControl,
    contentDisposition,
    metadata: facts.metadata as Record<string, string> | undefined,
  };
}

export async function* itemsOf<T>(
  pages: AsyncIterable<Paged<T>>,
): AsyncGenerator<T> {
  for await (const { items } of pages) yield* items;
}
