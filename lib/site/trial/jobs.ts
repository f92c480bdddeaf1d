import * as z from 'zod';
import { defineJob } from '@/lib/platform/jobs/job';
import { sendMail } from '@/lib/platform/mail/send';
import { AppError } from '@/lib/shared/errors';

const LETTER = {
  subject: 'A test from the website',
  parts: [
    { heading: 'Email and scheduled work are running' },
    {
      text: 'Whoever looks after the site has just checked it with its doctor, which asked for this message. There is nothing for you to do.',
    },
  ],
};

/** The doctor leaves one for the deployed site's sweep, and watches what becomes of it. */
export const trialLetter = defineJob({
  name: 'trial-letter',
  schema: z.string(),
  outward: true,
  title: () => 'Sending the doctor’s test email',
  async run(to, { id, at }) {
    const mail = { id: `${id}-${at}`, to, letter: LETTER };
    if ((await sendMail({ ...mail, asked: true })) === 'off')
      throw new AppError('conflict', 'No mail server is set up.');
  },
});
