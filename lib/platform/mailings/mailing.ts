import 'server-only';
import { under } from '@/lib/firebase/node-query';
import { type Changes, updateNodes } from '@/lib/firebase/nodes';
import { defineJob, type Job } from '@/lib/platform/jobs/job';
import { canSendMail, withMailer } from '@/lib/platform/mail/send';
import type { Sequel } from '@/lib/platform/records/sequel';
import { idSchema } from '@/lib/shared/validate';
import { mailings } from './records';
import type { Recipient } from './schema';
import { type MailsFor, underWay, workShift } from './shift';
import { clearTurns, turnAt } from './turns';

const LISTING_MS = 5_000;

interface Declaration {
  name: string;
  title(id: string): string | Promise<string>;
  /** Asked once, at the start. */
  recipients(id: string): Promise<Recipient[]>;
  /** Asked just before sending, so it checks standing and choices. */
  mailsFor: MailsFor;
}

export interface Mailing extends Job<string> {
  /** Events for a write to the Realtime Database. None if a mailing has had this id before. */
  begin(id: string): Promise<Sequel[]>;
  /** Changes that stop it, or none if it has ended. Only the messages in flight go after them. */
  stop(id: string): Promise<Changes>;
}

/** A job that sends one letter to a list. Its module needs a line in `lib/site/declared.ts`. */
export function defineMailing({
  name,
  title,
  recipients,
  mailsFor,
}: Declaration): Mailing {
  async function list(id: string): Promise<void> {
    const all = await recipients(id);
    await updateNodes(
      Object.fromEntries(
        [
          ...all.map((recipient) => turnAt(id, 0, recipient)),
          under(`${mailings.name}/${id}`, {
            state: 'sending',
            total: all.length,
          }),
        ].flatMap(Object.entries),
      ),
    );
  }

  const job = defineJob<string>({
    name,
    title,
    schema: idSchema,
    outward: true,
    async run(id) {
      const began = performance.now();
      if ((await underWay(id))?.state === 'listing') await list(id);
      // A long list leaves no time for a shift.
      if (performance.now() - began > LISTING_MS) return id;
      const progress = await underWay(id);
      if (progress)
        await withMailer((send) => workShift(id, progress, mailsFor, send));
      return (await underWay(id)) ? id : clearTurns(id);
    },
  });

  const eventOf = (id: string): Sequel =>
    job.after(id, { id: `${name}-${id}` });

  return {
    ...job,
    async begin(id) {
      if (await mailings.read(id)) return [];
      const event = eventOf(id);
      const state = canSendMail() ? 'listing' : 'off';
      const nodes = { ...event.nodes, [`${mailings.name}/${id}`]: { state } };
      return [{ ...event, nodes }];
    },
    // Its event may be waiting, or failing. A new one clears away what is left.
    stop: async (id) =>
      (await underWay(id))
        ? { ...eventOf(id).nodes, [`${mailings.name}/${id}/stopped`]: true }
        : {},
  };
}
