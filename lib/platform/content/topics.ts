import { z } from 'zod';
import { topics as data } from '@/content/topics';
import { checkContent, distinctList, text } from './check';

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

export const topics: Topic[] = checkContent(
  'content/topics.ts',
  distinctList(topic, 'id'),
  data,
);

export function topicById(id: string): Topic {
  const found = topics.find((each) => each.id === id);
  if (!found) throw new Error(`content/topics.ts has no card "${id}"`);
  return found;
}
