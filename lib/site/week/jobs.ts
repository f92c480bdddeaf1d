import 'server-only';
import * as z from 'zod';
import { currentContent } from '@/lib/platform/content/read';
import { defineJob } from '@/lib/platform/jobs/job';
import { canSendMail } from '@/lib/platform/mail/send';
import { defineMailing } from '@/lib/platform/mailings/mailing';
import { everyMember } from '@/lib/platform/notices/audiences';
import { writeNodes } from '@/lib/platform/records/sequel';
import { HOUR_MS } from '@/lib/shared/time/lengths';
import { lastLetterDay, type LetterDay } from './letter-day';
import { lettersFor } from './letters';
import { weeklyLetter } from './records';

/** If no sweep has come by Friday evening, that week goes without. */
const BEGINS_WITHIN_MS = 12 * HOUR_MS;
/** A provider's daily cap may spread one letter over days. Later than this it would crowd the next. */
const ENDS_WITHIN_MS = 4 * 24 * HOUR_MS;

const letterDay = async (): Promise<LetterDay> =>
  lastLetterDay(Date.now(), (await currentContent()).community.timeZone);

const idOf = ({ day }: LetterDay): string => `week-${day}`;
const ageOf = ({ span }: LetterDay): number => Date.now() - span[1];

export const weeklyMailing = defineMailing({
  name: 'weekly-mailing',
  title: () => 'Sending the weekly letter',
  async recipients() {
    const uids: string[] = [];
    let after: string | undefined;
    do {
      const { items, next } = await everyMember(after);
      uids.push(...items);
      after = next ?? undefined;
    } while (after);
    return uids.map((uid) => ({ key: uid, uid }));
  },
  async mailsFor(id, recipients) {
    const due = await letterDay();
    const uids = recipients.map(({ key }) => key);
    return id === idOf(due) && ageOf(due) < ENDS_WITHIN_MS
      ? lettersFor(uids, due)
      : uids.map(() => null);
  },
});

export const beginWeeklyLetter = defineJob({
  name: 'weekly-letter',
  schema: z.null(),
  everyMs: HOUR_MS,
  title: () => 'Beginning the weekly letter',
  async run() {
    const [due, last] = await Promise.all([
      letterDay(),
      weeklyLetter.read('last'),
    ]);
    if (last && last >= due.day) return;
    // The day is marked even when nothing goes, so that no letter is ever owed.
    const goes = last && canSendMail() && ageOf(due) < BEGINS_WITHIN_MS;
    await writeNodes(
      { [`${weeklyLetter.name}/last`]: due.day },
      ...(goes ? await weeklyMailing.begin(idOf(due)) : []),
    );
  },
});
