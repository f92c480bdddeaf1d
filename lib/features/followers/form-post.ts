import 'server-only';
import { AppError, toAppError } from '@/lib/shared/errors';
import { FOLLOW_PROBLEMS } from './schema';

export function tokenIn({ url }: Request): string {
  const token = new URL(url).searchParams.get('token');
  if (!token) throw new AppError('not-found', FOLLOW_PROBLEMS['not-found']);
  return token;
}

export const seeOther = (location: string): Response =>
  new Response(null, {
    status: 303,
    headers: { Location: location, 'Cache-Control': 'private, no-store' },
  });

/** Answers a form that has no JavaScript by leading to a page, which is told of any failure as `problem`. */
export function thenShow(
  work: Promise<void>,
  page: string,
  pageOnFailure = page,
): Promise<Response> {
  return work.then(
    () => seeOther(page),
    (error) => seeOther(`${pageOnFailure}&problem=${toAppError(error).code}`),
  );
}
