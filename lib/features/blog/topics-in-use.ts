import 'server-only';
import { topicPosts } from './records';
import { distinctTopics, topicKey } from './topics';

const OFFERED = 12;
const RECENT_ENTRIES = 200;

/** Of published posts: the topics that were used last, or else those that begin with what is typed. */
export async function topicsInUse(typed: string): Promise<string[]> {
  const start = topicKey(typed);
  if (!start) {
    const recent = await topicPosts.query({
      orderBy: 'sortKey',
      last: RECENT_ENTRIES,
    });
    const names = recent.reverse().map(({ name }) => name);
    return distinctTopics(names).slice(0, OFFERED);
  }

  // One entry of each topic is read, however many posts it has.
  const names: string[] = [];
  for (let from = start, read = 0; read < OFFERED; read++) {
    const [entry] = await topicPosts.query({
      orderBy: '.key',
      // The database sorts a key of digits alone as a number, before all others.
      startAt: { value: `${from} ` },
      first: 1,
    });
    if (!entry || !topicKey(entry.name).startsWith(start)) break;
    names.push(entry.name);
    from = `${topicKey(entry.name)}:~`;
  }
  return distinctTopics(names);
}
