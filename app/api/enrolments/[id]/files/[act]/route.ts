import { readCoursework } from '@/lib/features/studies/work';
import { memberRoute, privateFile } from '@/lib/platform/http/route';

export const GET = memberRoute(async ({ actor, id }) => {
  const { bytes, contentType } = await readCoursework(actor, id(), id('act'));
  return privateFile(new Uint8Array(bytes), contentType);
});
