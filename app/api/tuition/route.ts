import { readBooks } from '@/lib/features/tuition/books';
import { memberRoute } from '@/lib/platform/http/route';

export const GET = memberRoute(({ actor }) => readBooks(actor));
