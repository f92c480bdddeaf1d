import 'server-only';
import * as z from 'zod';
import { messageKey, type MessageName } from '@/lib/features/chat/paths';
import { readMessage } from '@/lib/features/chat/server';
import { withLock } from '@/lib/firebase/lock';
import { defineJob, type Job } from '@/lib/platform/jobs/job';
import { FOLLOWERS } from './followers';
import { takeEveryMarker } from './markers';

export const followingMessage: Job<MessageName> = defineJob({
  name: 'follow-message',
  schema: z.object({ room: z.string(), id: z.string() }),
  title: () => 'Following up a chat message',
  adopt: () => takeEveryMarker(followingMessage),
  run: (name) =>
    withLock(`follow-${messageKey(name)}`, async () => {
      const message = await readMessage(name.room, name.id);
      const results = await Promise.allSettled(
        FOLLOWERS.map((follow) => follow(name, message)),
      );
      for (const result of results)
        if (result.status === 'rejected') throw result.reason;
    }),
});
