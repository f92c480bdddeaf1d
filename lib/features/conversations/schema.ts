import * as z from 'zod';
import { idSchema } from '@/lib/shared/validate';

export const CONVERSATION_LIMITS = {
  openedPerHour: 10,
  blocked: 200,
  /** For this long after joining, a member's first message carries a caution. */
  newForDays: 30,
} as const;

export const openingSchema = z.strictObject({ with: idSchema });

export const listQuerySchema = z.object({
  after: z
    .string()
    .regex(/^\d{1,15}_[A-Za-z0-9-]{1,60}$/, 'That is no place in the list.')
    .optional(),
});

export const choiceSchema = z.strictObject({ onlyClergy: z.boolean() });

interface Person {
  uid: string;
  displayName: string;
}

/** As one of the two sees it. */
export interface Conversation {
  id: string;
  /** Null once their account has gone. */
  with: (Person & { active: boolean }) | null;
}

export interface ConversationDetails extends Conversation {
  /** This member has blocked the other. */
  blocking: boolean;
  caution: boolean;
}

export interface Boundaries extends z.output<typeof choiceSchema> {
  blocked: Person[];
}

export const FORMER_MEMBER = 'A former member';
