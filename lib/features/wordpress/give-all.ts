import type { Destination, Given } from './schema';

/** Gives all of an author's posts, step by step. */
export async function giveAll(
  site: Pick<Destination, 'give'>,
  author: string,
  member: string | null,
  onProgress?: (given: number) => void,
): Promise<Omit<Given, 'next'>> {
  const total = { given: 0, kept: 0 };
  let after: string | undefined;
  do {
    const { given, kept, next } = await site.give(author, { member, after });
    total.given += given;
    total.kept += kept;
    onProgress?.(total.given);
    after = next ?? undefined;
  } while (after);
  return total;
}
