import { defineCollection } from '@/lib/platform/records/collection';
import { defineFolder } from '@/lib/platform/records/folder';
import { enrolmentSchema } from './enrolment';

export const enrolments = defineCollection({
  name: 'enrolments',
  schema: enrolmentSchema,
  queries: {
    all: { order: ['sortKey', 'desc'] },
    // This key is set while the faculty are waited for.
    queue: { order: ['queueKey', 'asc'] },
    of: { equal: ['student'] },
  },
  personal: [{ by: 'student', export: 'enrolments', erase: 'delete' }],
});

export const coursework = defineFolder({
  name: 'coursework',
  personal: [{ by: '.key', export: 'files', erase: 'delete' }],
});
