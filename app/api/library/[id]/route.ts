import { missing, openText } from '@/lib/features/library/reading';
import { readerRoute } from '@/lib/features/library/route';

export const GET = readerRoute(
  async ({ reader, id }) =>
    (await openText(reader, id())) ?? missing(reader, id()),
);
