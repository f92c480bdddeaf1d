import { textsFor } from '@/lib/features/library/reading';
import { readerRoute } from '@/lib/features/library/route';

export const GET = readerRoute(async ({ reader }) => ({
  items: await textsFor(reader),
}));
