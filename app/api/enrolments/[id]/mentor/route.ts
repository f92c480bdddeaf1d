import { mentorSchema } from '@/lib/features/mentoring/schema';
import { mentoringOf, setMentor } from '@/lib/features/mentoring/thread';
import { memberRoute } from '@/lib/platform/http/route';

export const GET = memberRoute(({ actor, id }) => mentoringOf(actor, id()));

export const PUT = memberRoute(async ({ actor, id, body }) =>
  setMentor(actor, id(), (await body(mentorSchema)).mentor),
);
