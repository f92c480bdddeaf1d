import { defineCollection } from '@/lib/platform/records/collection';
import { defineFolder } from '@/lib/platform/records/folder';
import { NOBODY } from '@/lib/platform/records/personal';
import { enrolmentSchema } from './enrolment';
import { planSchema } from './plan';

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

export const studyPlans = defineCollection({
  name: 'studyPlans',
  schema: planSchema,
  queries: {
    inClass: { equal: ['classId'] },
    asking: { order: ['askedKey', 'asc'] },
    // The key begins with the last day to which anything was extended.
    extended: { order: ['extendedKey', 'asc'] },
  },
  personal: [
    { by: 'student', export: 'studyPlans', erase: 'delete' },
    { by: 'mentor', export: false, erase: () => ({ mentor: NOBODY }) },
  ],
});

export const coursework = defineFolder({
  name: 'coursework',
  personal: [{ by: '.key', export: 'files', erase: 'delete' }],
});
