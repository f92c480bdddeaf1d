import { missing, readPassages } from '@/lib/features/library/reading';
import { readerRoute } from '@/lib/features/library/route';
import { decodeSegment } from '@/lib/shared/routes';
import { readCited } from '@/lib/site/library/cited-by';

export const GET = readerRoute(async ({ reader, id, request }) => {
  const { pathname, searchParams } = new URL(request.url);
  const address = decodeSegment(pathname.split('/').at(-1) ?? '');
  const read = searchParams.has('citedBy') ? readCited : readPassages;
  return (await read(reader, id(), address)) ?? missing(reader, id());
});
