// A request may be nameless, so no event or notice here is `to` or `about` anyone. None quotes it.
import 'server-only';
import type { Actor } from '@/lib/platform/identity/schema';
import { defineJob } from '@/lib/platform/jobs/job';
import { everyMember } from '@/lib/platform/notices/audiences';
import { defineNotice, type Wording } from '@/lib/platform/notices/kind';
import type { Paged } from '@/lib/shared/paging';
import { idSchema } from '@/lib/shared/validate';
import { LISTS } from './lists';
import { ministersOf, ministryOf, shownTo } from './readers';
import { prayedMarks, prayers } from './records';
import { type Prayer, stateOf } from './schema';
import { erasePrayer } from './store';

const NOBODY = { items: [], next: null };

/** Of those whom `among` gives, all but the asker. */
const others =
  (among: (prayer: Prayer, after?: string) => Promise<Paged<string>>) =>
  async (id: string, _: unknown, after?: string): Promise<Paged<string>> => {
    const prayer = await prayers.read(id);
    if (!prayer) return NOBODY;
    const { items, next } = await among(prayer, after);
    return { items: items.filter((uid) => uid !== prayer.uid), next };
  };

async function ministers(prayer: Prayer): Promise<Paged<string>> {
  return { items: await ministersOf(prayer), next: null };
}

const toOthers =
  (title: (who: string) => string) =>
  async (id: string, reader: Actor): Promise<Wording | null> => {
    const shown = await shownTo(reader, id);
    if (!shown) return null;
    const { uid, to } = shown.prayer;
    // A visitor's name is unchecked text, and stays out of subjects and pushes.
    const who = uid ? (shown.name ?? 'A member') : 'A visitor';
    return { title: title(who), href: LISTS[to] };
  };

async function theAsker(id: string): Promise<Paged<string>> {
  const uid = (await prayers.read(id))?.uid;
  return uid ? { items: [uid], next: null } : NOBODY;
}

const toAsker =
  (title: (prayer: Prayer) => string | false) =>
  async (id: string, reader: Actor): Promise<Wording | null> => {
    const prayer = await prayers.read(id);
    const words = prayer?.uid === reader.uid && title(prayer);
    return words ? { title: words, href: LISTS.own } : null;
  };

const request = { schema: idSchema, subject: (id: string) => id };

export const clergyAsked = defineNotice({
  ...request,
  name: 'prayer-clergy',
  label: 'Someone asks the clergy for prayers',
  offeredTo: async (member) => (await ministryOf(member)) !== null,
  usual: 'push',
  audience: others(ministers),
  word: toOthers((who) => `${who} asks the clergy for prayers`),
});

export const membersAsked = defineNotice({
  ...request,
  name: 'prayer-members',
  label: 'Someone asks all members for prayers',
  usual: 'none',
  general: true,
  audience: others((_, after) => everyMember(after)),
  word: toOthers((who) => `${who} asks for your prayers`),
});

export const newsAdded = defineNotice({
  ...request,
  name: 'prayer-news',
  label: 'There is news of someone I pray for',
  usual: 'weekly',
  audience: others(async (prayer, after) => {
    if (prayer.to === 'clergy') return ministers(prayer);
    const marks = await prayedMarks.page('on', { prayer: prayer.id, after });
    return { ...marks, items: marks.items.map(({ uid }) => uid) };
  }),
  word: toOthers((who) => `${who} has added news to a prayer request`),
});

export const someonePrayed = defineNotice({
  ...request,
  name: 'prayed',
  label: 'Someone prays for me',
  usual: 'weekly',
  audience: theAsker,
  word: toAsker(
    ({ prayed }) =>
      prayed > 0 &&
      `${prayed === 1 ? 'Someone has' : `${prayed} people have`} prayed for you`,
  ),
});

export const lapsed = defineNotice({
  ...request,
  name: 'prayer-lapsed',
  label: 'My prayer request lapses',
  usual: 'weekly',
  audience: theAsker,
  word: toAsker(
    (prayer) =>
      stateOf(prayer) === 'lapsed' &&
      'Your prayer request has lapsed. You can open it again',
  ),
});

/** A visitor has no account from which to delete a request, so it goes when it lapses. */
export const forgetting = defineJob({
  name: 'forget-prayer',
  schema: idSchema,
  title: () => 'Deleting a visitor’s prayer request that has lapsed',
  async run(id) {
    if ((await prayers.read(id))?.uid === null) await erasePrayer(id);
  },
});
