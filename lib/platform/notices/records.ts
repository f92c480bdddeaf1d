import { defineCollection } from '@/lib/platform/records/collection';
import { noticeSchema } from './schema';

export const notices = defineCollection({
  name: 'notices',
  schema: noticeSchema,
  queries: { of: { equal: ['to'], order: ['sortKey', 'desc'] } },
  personal: [
    { by: 'to', export: 'notices', erase: 'delete' },
    { by: 'about', export: false, erase: 'delete' },
  ],
});
