import * as z from 'zod';
import { messagePath, splitKey } from '@/lib/features/chat/paths';
import { defineNode } from '@/lib/platform/records/node';

/** `{room}_{id}:{slot}`: who is mentioned there, so that their uid leaves others' messages with their account. */
export const mentioned = defineNode({
  name: 'mentioned',
  schema: z.object({ id: z.string(), uid: z.string() }),
  personal: [
    {
      by: 'uid',
      // It could tell them of a room that they cannot read.
      export: false,
      erase: 'delete',
      also({ id }) {
        const [key = '', slot] = id.split(':');
        return { [`${messagePath(splitKey(key))}/mentions/${slot}`]: null };
      },
    },
  ],
});
