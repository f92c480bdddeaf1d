import { z } from 'zod';
import { defineCollection } from '@/lib/platform/records/collection';
import { NOBODY } from '@/lib/platform/records/personal';
import { revisionSchema } from './revision';

export const contentRevisions = defineCollection({
  name: 'contentRevisions',
  schema: revisionSchema,
  queries: { of: { equal: ['key'], order: ['sortKey', 'desc'] } },
  personal: [{ by: 'by', export: false, erase: () => ({ by: NOBODY }) }],
});

/** One document, `site`. It names the newest revision of each thing, so one read says whether any has changed. */
export const contentState = defineCollection({
  name: 'contentState',
  schema: z.object({ heads: z.array(z.string()) }),
  personal: 'none',
  public: true,
});
