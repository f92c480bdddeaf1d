import { defineCollection } from '@/lib/platform/records/collection';
import { defineFolder } from '@/lib/platform/records/folder';
import { outlineSchema } from './outline';
import { lessonSchema } from './schema';

// Lessons are the seminary's, and stay when the teacher who wrote them leaves.

export const outlines = defineCollection({
  name: 'outlines',
  schema: outlineSchema,
  personal: 'none',
});

export const lessons = defineCollection({
  name: 'lessons',
  schema: lessonSchema,
  personal: 'none',
});

/** `{program}/{id}/{name}`. */
export const lessonFiles = defineFolder({
  name: 'lessonFiles',
  personal: 'none',
});
