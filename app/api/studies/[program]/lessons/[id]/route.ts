import { markLesson } from '@/lib/features/lessons/reading';
import { doneSchema } from '@/lib/features/lessons/schema';
import { memberRoute } from '@/lib/platform/http/route';

export const PUT = memberRoute(async ({ actor, id, body }) =>
  markLesson(actor, id('program'), id(), (await body(doneSchema)).done),
);
