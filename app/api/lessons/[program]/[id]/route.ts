import { lessonFor } from '@/lib/features/lessons/reading';
import { lessonSaveSchema } from '@/lib/features/lessons/schema';
import { deleteLesson, saveLesson } from '@/lib/features/lessons/writing';
import { memberRoute } from '@/lib/platform/http/route';

export const GET = memberRoute(({ actor, id }) =>
  lessonFor(actor, id('program'), id()),
);

export const PUT = memberRoute(async ({ actor, id, body }) =>
  saveLesson(actor, id('program'), id(), await body(lessonSaveSchema)),
);

export const DELETE = memberRoute(({ actor, id }) =>
  deleteLesson(actor, id('program'), id()),
);
