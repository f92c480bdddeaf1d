import 'server-only';
import { addPost } from '@/lib/features/blog/adding';
import type { Writing } from '@/lib/features/blog/post';
import { nextVersion } from '@/lib/features/blog/stored-fields';
import { tidyTopics } from '@/lib/features/blog/topics';
import { placeOf } from '@/lib/features/pictures/picture';
import { withLock } from '@/lib/firebase/lock';
import { under } from '@/lib/firebase/node-query';
import { readMember } from '@/lib/platform/identity/server';
import { picturesIn } from '@/lib/platform/prose/pictures';
import { AppError } from '@/lib/shared/errors';
import { digest } from '../digest';
import { wordpressPosts } from '../records';
import type { Arrival, Outcome } from '../schema';
import { addressEntries } from './addresses';
import { holderOf, receivingAuthor } from './authors';
import { type Line, linePath, postOf, standingOf, writtenMark } from './ledger';
import { rework } from './rework';

/** Pictures lie with whoever has the post, or they would be neither kept nor deleted with it. */
function writingFor(holder: string, arrival: Arrival): Writing {
  const { title, content, markdown, picture, alt, topics } = arrival;
  const urls = [picture?.url ?? [], markdown ? picturesIn(content) : []].flat();
  if (urls.some((url) => placeOf(url)?.uid !== holder))
    throw new AppError(
      'conflict',
      'This author’s posts were being given to someone meanwhile. Once that is finished, import the file again.',
    );
  const rest = { topics: tidyTopics(topics), recording: null };
  return { title, content, markdown, picture, alt, ...rest };
}

async function add(key: string, arrival: Arrival): Promise<Outcome> {
  const { version, missing, state, date, slug } = arrival;
  const author = await receivingAuthor(arrival.author);
  const member = author.member ? await readMember(author.member) : null;
  const holder = holderOf(author);
  const writing = writingFor(holder, arrival);
  const id = await digest(author.secret, key);
  const line: Omit<Line, 'id'> = {
    post: id,
    author: author.id,
    holder,
    version,
    missing,
    written: await writtenMark(writing),
    waiting: member || state === 'published' ? null : author.id,
  };
  await addPost(
    {
      ...writing,
      id,
      authorId: holder,
      editor: 'wordpress',
      authorName: member?.displayName ?? author.name,
      state,
      date,
      slug: slug || undefined,
    },
    {
      ...under(linePath(key), line),
      ...(await addressEntries(key, arrival.addresses)),
    },
  );
  return 'imported';
}

/** A post that is here already changes only to gain pictures. */
async function complete(key: string, arrival: Arrival): Promise<Outcome> {
  const line = await wordpressPosts.read(key);
  const post = line && (await postOf(line));
  if (!post) return 'deleted';
  const standing = await standingOf(line, post, arrival.version);
  const { missing } = arrival;
  if (standing !== 'lacking' || missing >= line.missing) return standing;

  const writing = writingFor(line.holder, arrival);
  await rework(
    post,
    { ...post, ...writing, updatedAt: nextVersion(post) },
    under(linePath(key), { missing, written: await writtenMark(writing) }),
  );
  return 'completed';
}

export async function importPost(
  key: string,
  arrival: Arrival,
): Promise<Outcome> {
  const line = await wordpressPosts.read(key);
  return line
    ? withLock(`post-${line.post}`, () => complete(key, arrival))
    : add(key, arrival);
}
