import { defineCollection } from '@/lib/platform/records/collection';
import { groupedCode } from './code';
import { paperSchema } from './paper';
import { credentialRecordSchema } from './schema';

/** By code. */
export const credentials = defineCollection({
  name: 'credentials',
  schema: credentialRecordSchema,
  queries: {
    all: { order: ['sortKey', 'asc'] },
    named: { contains: 'namePrefixes', order: ['sortKey', 'asc'] },
    of: { equal: ['holderUid'] },
  },
  personal: [
    {
      by: 'holderUid',
      export: 'credentials',
      view: ({
        id,
        holderUid,
        namePrefixes,
        sortKey,
        letterhead,
        ...shown
      }) => ({
        code: groupedCode(id),
        ...shown,
      }),
      // It outlives its holder's account, so that the paper can still be verified.
      erase: () => ({ holderUid: null }),
    },
  ],
});

/** Transcripts and letters of good standing, by code. */
export const papers = defineCollection({
  name: 'papers',
  schema: paperSchema,
  queries: { alike: { equal: ['digestKey'] }, about: { equal: ['cleric'] } },
  personal: [
    {
      by: 'holderUid',
      export: 'transcriptsAndLetters',
      view: ({ id, says, date, revokedAt }) => ({
        code: groupedCode(id),
        date,
        revokedAt,
        says,
      }),
      erase: 'delete',
    },
  ],
});
