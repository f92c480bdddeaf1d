import {
  keepRecording,
  storeRecording,
} from '@/lib/features/recordings/server';
import { readBytes } from '@/lib/platform/http/body';
import { memberRoute, uploadRoute } from '@/lib/platform/http/route';
import { LIMITS } from '@/lib/shared/limits';

export const PUT = uploadRoute(async ({ actor, id, request }) =>
  storeRecording(actor, id(), await readBytes(request, LIMITS.fileBytes)),
);

export const PATCH = memberRoute(({ actor, id }) => keepRecording(actor, id()));
