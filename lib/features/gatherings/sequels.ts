import 'server-only';
import type { EventSequels } from '@/lib/features/events/server';
import type { DocumentWrite } from '@/lib/firebase/documents';
import type { Sequel } from '@/lib/platform/records/sequel';
import { reviewing } from './jobs';
import { organisers } from './records';

const alongside = (document: DocumentWrite): Sequel => ({
  document,
  nodes: {},
  follow: async () => undefined,
});

/** What is stored with each write to an event. */
export const gatheringSequels: EventSequels = ({ uid }, id, deed) => {
  if (deed === 'created')
    return [alongside(organisers.merging(id, { uid, at: Date.now() }))];
  const review = reviewing.after(id);
  return deed === 'changed'
    ? [review]
    : [review, alongside({ collection: organisers.name, id, how: 'delete' })];
};
