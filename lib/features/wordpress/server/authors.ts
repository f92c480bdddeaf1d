import 'server-only';
import { randomUUID } from 'node:crypto';
import { blogDrafts } from '@/lib/features/blog/records';
import { under } from '@/lib/firebase/node-query';
import { queryNodes } from '@/lib/firebase/nodes';
import { parseChildren } from '@/lib/firebase/records';
import { logLine } from '@/lib/platform/audit/server';
import type { Actor } from '@/lib/platform/identity/schema';
import { readMember, requireAdmin } from '@/lib/platform/identity/server';
import { writeNodes } from '@/lib/platform/records/sequel';
import { AppError, found } from '@/lib/shared/errors';
import { LIMITS } from '@/lib/shared/limits';
import type { Paged } from '@/lib/shared/paging';
import { idSchema } from '@/lib/shared/validate';
import { wordpressAuthors, wordpressPosts } from '../records';
import type { AuthorRow, Beginning } from '../schema';

const WAITING_SHOWN = 5;

export type Author = NonNullable<
  Awaited<ReturnType<typeof wordpressAuthors.read>>
>;

/** Stands where a uid would, on the posts and pictures of an author who is no member. */
export const standIn = ({ id }: Pick<Author, 'id'>): string => `wp-${id}`;

export const holderOf = (author: Author): string =>
  author.member ?? standIn(author);

export async function readAuthor(id: string): Promise<Author> {
  return found(await wordpressAuthors.read(id), 'There is no such author.');
}

/** An author whose posts can be added now. */
export async function receivingAuthor(id: string): Promise<Author> {
  const author = await readAuthor(id);
  const member = author.member && (await readMember(author.member));
  if (author.member && (!member || member.status === 'leaving'))
    throw new AppError(
      'conflict',
      `The posts of ${author.name} were given to a member who is deleting their account. Give them to someone else first.`,
    );
  return author;
}

export async function beginImport(
  by: Pick<Actor, 'uid'>,
  { site, authors }: Beginning,
): Promise<void> {
  const added = await Promise.all(
    authors.map(async ({ id, name }) =>
      (await wordpressAuthors.read(id))
        ? {}
        : under(`${wordpressAuthors.name}/${id}`, {
            name,
            site,
            secret: randomUUID(),
          }),
    ),
  );
  await writeNodes(
    Object.assign({}, ...added),
    logLine(by, `began an import from the WordPress site ${site}`.trim()),
  );
}

async function rowOf(author: Author): Promise<AuthorRow> {
  const { id, name, site, unfinished } = author;
  const [member, lines] = await Promise.all([
    author.member ? readMember(author.member) : null,
    wordpressPosts.query({
      orderBy: 'waiting',
      equalTo: id,
      first: WAITING_SHOWN + 1,
    }),
  ]);
  const drafts = await Promise.all(
    lines
      .slice(0, WAITING_SHOWN)
      .map(({ post }) => blogDrafts.read(standIn(author), post)),
  );
  return {
    id,
    name,
    site,
    unfinished,
    member: member && { uid: member.uid, name: member.displayName },
    waiting: drafts.flatMap((draft) => draft?.title ?? []),
    moreWaiting: lines.length > WAITING_SHOWN,
  };
}

export async function authorPage(
  actor: Actor,
  after?: string,
): Promise<Paged<AuthorRow>> {
  requireAdmin(actor);
  const from = idSchema.safeParse(after).data;
  const children = await queryNodes(wordpressAuthors.name, {
    orderBy: '.key',
    startAfter: from ? { value: from } : undefined,
    first: LIMITS.listPage + 1,
  });
  const page = children.slice(0, LIMITS.listPage);
  const { schema, name } = wordpressAuthors;
  return {
    items: await Promise.all(parseChildren(schema, name, page).map(rowOf)),
    next: (children.length > page.length && page.at(-1)?.key) || null,
  };
}
