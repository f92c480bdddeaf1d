import 'server-only';
import * as z from 'zod';
import { queryNodes, updateNodes } from '@/lib/firebase/nodes';
import { readContent } from '@/lib/platform/content/read';
import { defineJob } from '@/lib/platform/jobs/job';
import { sendMail } from '@/lib/platform/mail/send';
import { idSchema } from '@/lib/shared/validate';
import { confirmPage } from './links';
import { askedUnder, lapseTime, readerAt } from './reader';
import { followRequests } from './records';
import { CONFIRM_DAYS } from './schema';
import { sealer } from './token';

const LAPSED_AT_ONCE = 1000;

export const confirming = defineJob({
  name: 'confirm-follower',
  schema: idSchema,
  outward: true,
  title: () => 'Asking a new follower to confirm their address',
  async run(key, { id }) {
    const email = await askedUnder(key);
    if (!email) return;
    const [{ community }, { account }, seal] = await Promise.all([
      readContent(),
      readerAt(email),
      sealer('confirm'),
    ]);
    await sendMail({
      id,
      to: email,
      strangers: true,
      discreet: account?.choices.discreet,
      letter: {
        subject: `Confirm that you want news from ${community.name}`,
        parts: [
          {
            text: `Someone asked for the announcements of ${community.name} to be sent to this address. If that was you, please confirm it within ${CONFIRM_DAYS} days.`,
          },
          { button: { label: 'Confirm', href: confirmPage(seal(email)) } },
        ],
        footer: [
          {
            text: 'If it was not you, do nothing. You will get no announcements.',
          },
        ],
      },
    });
  },
});

export const lapsing = defineJob({
  name: 'lapse-follow-requests',
  schema: z.null(),
  everyMs: 86_400_000,
  title: () => 'Forgetting old requests to follow',
  async run() {
    const { name } = followRequests;
    const lapsed = await queryNodes(name, {
      orderBy: 'at',
      endAt: { value: lapseTime() },
      first: LAPSED_AT_ONCE,
    });
    if (lapsed.length > 0)
      await updateNodes(
        Object.fromEntries(lapsed.map(({ key }) => [`${name}/${key}`, null])),
      );
    return lapsed.length === LAPSED_AT_ONCE ? null : undefined;
  },
});
