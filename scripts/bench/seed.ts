import { postSchema } from '../../lib/features/blog/post';
import { indexEntries } from '../../lib/features/blog/post-index';
import { pictureFields } from '../../lib/features/pictures/picture';
import { storePicture } from '../../lib/features/pictures/server';
import { updateNodes } from '../../lib/firebase/nodes';
import { activeMember } from '../../lib/platform/identity/server';
import { writePublicly } from '../../lib/platform/records/sequel';
import { LIMITS } from '../../lib/shared/limits';
import { routes } from '../../lib/shared/routes';
import { HOUR_MS } from '../../lib/shared/time/lengths';
import { addSampleMember } from '../../local/sample-member';
import { samplePhoto } from './sample-photo';
import { samplePost, sampleWords } from './sample-prose';

const USUAL = { members: 200, posts: 500, messages: 10_000 };
/** Open to all. Between them they hold as many messages again. */
const ROOMS = 20;
const AUTHORS = 20;

const startedAt = Date.now();
let size = 0;

const uidOf = (number: number): string => `sample-${number}`;
const nameOf = (number: number): string => `Sample Member ${number}`;

async function inBatches(
  usual: number,
  times: number,
  batch: number,
  add: (numbers: number[]) => Promise<unknown>,
): Promise<void> {
  for (let from = usual * size; from < usual * times; from += batch)
    await add(Array.from({ length: batch }, (_, at) => from + at));
}

function post(number: number, picture: object): Record<string, unknown> {
  const id = `post-${number}`;
  const fields = {
    id,
    title: `Sample post ${number}`,
    content: samplePost(number),
    format: 'markdown',
    authorId: uidOf(number % AUTHORS),
    authorDisplayName: nameOf(number % AUTHORS),
    date: new Date(startedAt - number * HOUR_MS).toISOString(),
    slug: `sample-post-${number}`,
    ...picture,
  };
  return {
    ...Object.fromEntries(
      Object.entries(fields).map(([field, value]) => [
        `blogPosts/${id}/${field}`,
        value,
      ]),
    ),
    ...indexEntries(postSchema.parse(fields)),
  };
}

function message(number: number, path = 'messages'): [string, object] {
  const author = number % USUAL.members;
  const timestamp = startedAt - (number + 1) * 60_000;
  return [
    `${path}/message-${number}`,
    {
      text: sampleWords(number, 15).join(' '),
      sender: nameOf(author),
      avatar: '',
      uid: uidOf(author),
      timestamp,
    },
  ];
}

/**
 * Adds sample records, each older than those before, until the site is `times` the usual size.
 * The feed's first page has no pictures, since WordPress's has none.
 */
export async function growSite(
  times: number,
): Promise<{ post: string; pictured: string; profile: string }> {
  console.log(
    `\nLoading ${USUAL.members * times} members, ${USUAL.posts * times} posts and ${USUAL.messages * times * 2} messages…`,
  );
  await inBatches(USUAL.members, times, 10, (numbers) =>
    Promise.all(numbers.map((n) => addSampleMember(uidOf(n), nameOf(n)))),
  );
  const author = await activeMember(uidOf(0));
  const picture = await storePicture(
    author,
    { kind: 'blog', id: `sample-${times}`, name: 'sample.jpg' },
    await samplePhoto(1600, 1067),
  );
  await inBatches(USUAL.posts, times, 10, (numbers) =>
    writePublicly(
      Object.assign(
        {},
        ...numbers.map((n) =>
          post(
            n,
            n % 2 === 0 && n >= LIMITS.postPage ? pictureFields(picture) : {},
          ),
        ),
      ),
    ),
  );
  await inBatches(USUAL.messages, times, 1000, (numbers) =>
    updateNodes(
      Object.fromEntries(
        numbers.flatMap((n) => [
          message(n),
          message(n, `roomMessages/sample-${n % ROOMS}`),
          [
            `rooms/sample-${n % ROOMS}`,
            { name: `Sample room ${n % ROOMS}`, audience: 'member' },
          ],
        ]),
      ),
    ),
  );
  size = times;
  return {
    post: routes.post('sample-post-0'),
    pictured: routes.post(`sample-post-${LIMITS.postPage}`),
    profile: routes.profile(author.handle),
  };
}

/** Deletes the older half of the messages, in the main room and in the others. */
export async function halveChat(): Promise<void> {
  const all = USUAL.messages * size;
  for (let from = all / 2; from < all; from += 1000)
    await updateNodes(
      Object.fromEntries(
        Array.from({ length: 1000 }, (_, at) => from + at).flatMap((n) => [
          [`messages/message-${n}`, null],
          [`roomMessages/sample-${n % ROOMS}/message-${n}`, null],
        ]),
      ),
    );
  console.log(`Leaving ${all} messages.`);
}
