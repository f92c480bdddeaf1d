import 'server-only';
import { createHash } from 'node:crypto';
import { blogPosts } from '@/lib/features/blog/records';
import { EMAIL_POST } from '@/lib/features/blog/saving';
import { actionAt, leavePage } from '@/lib/features/followers/links';
import { sealer } from '@/lib/features/followers/token';
import { ANNOUNCEMENT, emailedAs } from '@/lib/features/followers/wishes';
import { logLine } from '@/lib/platform/audit/server';
import { absolute } from '@/lib/platform/config/server';
import { mayEdit } from '@/lib/platform/identity/schema';
import { readMember } from '@/lib/platform/identity/server';
import { defineJob } from '@/lib/platform/jobs/job';
import { defineMailing } from '@/lib/platform/mailings/mailing';
import { everyMember } from '@/lib/platform/notices/audiences';
import { defineNotice } from '@/lib/platform/notices/kind';
import { followAll } from '@/lib/platform/records/sequel';
import { summary } from '@/lib/shared/text/excerpt';
import { idSchema } from '@/lib/shared/validate';
import { addresseesOf, isFor, recipientsFor } from './audience';
import { letterOf } from './letter';
import { readAnnouncement } from './reading';
import { announcements } from './records';
import { storeAnnouncement, withAnnouncement } from './storing';

/** A post whose emails could not begin in this time is no longer news. */
const STALE_MS = 2 * 86_400_000;

const REASONS = {
  member: 'You get this as a member.',
  follower: 'You get this because you follow the church by email.',
};

export const announced = defineNotice({
  ...ANNOUNCEMENT,
  label: 'The church makes an announcement',
  mailedElsewhere: true,
  schema: idSchema,
  subject: (id) => id,
  audience: (_id, _about, after) => everyMember(after),
  async word(id) {
    const shown = await readAnnouncement(id);
    return (
      shown && {
        title: shown.title,
        detail: summary(shown.excerpt),
        href: shown.href,
      }
    );
  },
});

export const announcing = defineMailing({
  name: 'announce',
  async title(id) {
    const shown = await readAnnouncement(id);
    return `Emailing ${shown ? `“${shown.title}”` : 'an announcement'}`;
  },
  async recipients(id) {
    const shown = await readAnnouncement(id);
    return shown ? recipientsFor(shown.to) : [];
  },
  async mailsFor(id, recipients) {
    const uids = recipients.flatMap(({ uid }) => uid ?? []);
    const [shown, addressees, haveRead, seal] = await Promise.all([
      readAnnouncement(id),
      addresseesOf(recipients),
      announced.readBy(uids, id),
      sealer('leave'),
    ]);
    if (!shown) return [];
    const letter = letterOf(shown);
    return addressees.map((addressee) => {
      const as =
        addressee && isFor(shown.to, addressee) && emailedAs(addressee);
      if (!as || haveRead.has(addressee.account?.member.uid ?? '')) return null;
      const token = seal(addressee.email.toLowerCase());
      const footer = [
        { text: REASONS[as] },
        { link: { label: 'Unsubscribe', href: leavePage(token) } },
      ];
      return {
        to: addressee.email,
        letter: { ...letter, footer },
        unsubscribe: absolute(actionAt('unsubscribe', token)),
        discreet: addressee.account?.choices.discreet,
      };
    });
  },
});

/** Its announcement is named after the post, so no edit, retry or second publishing sends it again. */
export const emailingPost = defineJob({
  name: EMAIL_POST,
  schema: idSchema,
  outward: true,
  title: () => 'Emailing a new post',
  async run(post, { by, at }) {
    if (Date.now() - at > STALE_MS) return;
    const author = by ? await readMember(by) : null;
    if (author?.status !== 'active' || !mayEdit(author)) return;
    const id = createHash('sha256').update(`post/${post}`).digest('hex');
    const sequels = await withAnnouncement(id, async () => {
      if ((await announcements.read(id)) || !(await blogPosts.read(post)))
        return [];
      const events = [
        logLine(author, 'emailed a post to everyone'),
        announced.tell(id),
        ...(await announcing.begin(id)),
      ];
      const fields = { id, post, to: 'everyone', by: author.uid } as const;
      await storeAnnouncement(fields, events);
      return events;
    });
    await followAll(sequels, 'database');
  },
});
