import { defineCounter } from '@/lib/platform/rate-limit/server';
import { defineCollection } from '@/lib/platform/records/collection';
import { NOBODY } from '@/lib/platform/records/personal';
import { MENTORING_LIMITS } from './limits';
import { remarkSchema } from './schema';

const queries = {
  on: { equal: ['enrolment'], order: ['sortKey', 'desc'] },
} as const;

/** What a teacher wrote stays on the student's record, as their feedback does. */
const author = {
  by: 'by',
  export: false,
  erase: () => ({ by: NOBODY }),
} as const;

export const studentMessages = defineCollection({
  name: 'studentMessages',
  schema: remarkSchema,
  queries,
  personal: [
    {
      by: 'student',
      export: 'messagesWithTheFaculty',
      erase: 'delete',
      view: ({ enrolment, student, by, text, at }) => ({
        enrolment,
        from: by === student ? 'You' : 'The faculty',
        text,
        at,
      }),
    },
    author,
  ],
});

/** No screen shows them to the student. They are about the student, so the download has them. */
export const facultyNotes = defineCollection({
  name: 'facultyNotes',
  schema: remarkSchema,
  queries,
  personal: [
    {
      by: 'student',
      export: 'facultyNotes',
      erase: 'delete',
      view: ({ enrolment, text, at }) => ({ enrolment, text, at }),
    },
    author,
  ],
});

export const remarkTurns = defineCounter({
  name: 'remarks',
  perHour: MENTORING_LIMITS.messagesPerHour,
  allows: 'write # messages and notes',
  personal: [{ by: '.key', export: 'rateLimits/remarks', erase: 'delete' }],
});
