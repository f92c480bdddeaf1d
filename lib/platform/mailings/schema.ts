import * as z from 'zod';

const count = z.number().catch(0);

/** How far one letter has got through its list. */
export const progressSchema = z.object({
  /** `off`: there was no mail server, so the rest will never go. */
  state: z.enum(['listing', 'sending', 'done', 'off']),
  /** Apart from `state`, so that a shift which is under way cannot write over it. */
  stopped: z.boolean().catch(false),
  total: count,
  sent: count,
  /** They no longer wanted it, or could no longer have it, when their turn came. */
  spared: count,
  /** Their address was refused for good, or put off too often. */
  refused: count,
  /** Why nothing is going just now. */
  delay: z.enum(['cap', 'deferred', 'server']).nullable().catch(null),
});
export type Progress = z.output<typeof progressSchema>;

export const isUnderWay = ({ state, stopped }: Progress): boolean =>
  !stopped && (state === 'listing' || state === 'sending');

/** It holds no address. That is found afresh at sending. */
export interface Recipient {
  /** The same for one person, however they came to be listed. Safe as a key. */
  key: string;
  uid: string | null;
}

/** Someone who is still to be sent to. Whatever is stored reads as one, so that it can be cleared. */
export const turnSchema = z.object({
  id: z.string(),
  key: z.string().catch(''),
  uid: z.string().nullable().catch(null),
  deferrals: count,
  /** `{mailing}/{sort key}`. */
  dueKey: z.string().catch(''),
});
export type Turn = z.output<typeof turnSchema>;
