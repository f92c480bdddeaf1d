import 'server-only';
import { visibleOf } from './listing';
import { blogPosts, topicPosts } from './records';
import { distinctTopics, topicKey } from './topics';

const OFFERED = 12;
const RECENT_ENTRIES = 200;

interface Entry {
  post: string;
  name: string;
}

/** Each topic's first entry stands for it, and a hidden post's is not offered. */
async function namesOf(entries: Entry[]): Promise<string[]> {
  const firsts = distinctTopics(entries.map(({ name }) => name))
    .slice(0, OFFERED)
    .flatMap((name) => entries.find((entry) => entry.name === name) ?? []);
  const posts = await Promise.all(
    firsts.map(({ post }) => blogPosts.read(post)),
  );
  const shown = await visibleOf(posts.filter((post) => post !== null));
  return firsts
    .filter(({ post }) => shown.some(({ id }) => id === post))
    .map(({ name }) => name);
}

/** Of published posts: the topics that were used last, or else those that begin with what is typed. */
export async function topicsInUse(typed: string): Promise<string[]> {
  const start = topicKey(typed);
  if (!start) {
    const recent = await topicPosts.query({
      orderBy: 'sortKey',
      last: RECENT_ENTRIES,
    });
    return namesOf(recent.reverse());
  }

  // One entry of each topic is read, however many posts it has.
  const entries: Entry[] = [];
  for (let from = start, read = 0; read < OFFERED; read++) {
    const [entry] = await topicPosts.query({
      orderBy: '.key',
      // The database sorts a key of digits alone as a number, before all others.
      startAt: { value: `${from} ` },
      first: 1,
    });
    if (!entry || !topicKey(entry.name).startsWith(start)) break;
    entries.push(entry);
    from = `${topicKey(entry.name)}:~`;
  }
  return namesOf(entries);
}
