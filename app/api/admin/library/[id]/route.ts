import { LIBRARY_LIMITS } from '@/lib/features/library/limits';
import { textSaveSchema } from '@/lib/features/library/schema';
import {
  deleteText,
  readEditable,
  saveText,
} from '@/lib/features/library/server';
import { readJson } from '@/lib/platform/http/body';
import { adminRoute } from '@/lib/platform/http/route';
import { validate } from '@/lib/shared/validate';

export const GET = adminRoute(({ actor, id }) => readEditable(actor, id()));

export const PUT = adminRoute(async ({ actor, id, request }) =>
  saveText(
    actor,
    id(),
    validate(
      textSaveSchema,
      await readJson(request, LIBRARY_LIMITS.requestBytes),
    ),
  ),
);

export const DELETE = adminRoute(({ actor, id }) => deleteText(actor, id()));
