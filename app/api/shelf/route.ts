import { shelfFor } from '@/lib/features/library/reading';
import { readerRoute } from '@/lib/features/library/route';

export const GET = readerRoute(({ reader }) => shelfFor(reader));
