import { z } from 'zod';
import { distinctList, text } from './check';

const topic = z.strictObject({
  id: z.enum([
    'welcome',
    'who-we-are',
    'mission',
    'independence',
    'gnosis',
    'theology',
    'unity',
    'nag-hammadi',
    'modern-practices',
  ]),
  title: text,
  summary: text,
});

export type Topic = z.output<typeof topic>;

export const topicsSchema = distinctList(topic, 'id');
