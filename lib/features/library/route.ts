import 'server-only';
import { memberRoute, publicRoute } from '@/lib/platform/http/route';
import type { Reader } from './reading';

type Route = ReturnType<typeof publicRoute>;
type Input = Parameters<Parameters<typeof publicRoute>[0]>[0];

/** For anyone. Whoever sends a token must be a member in good standing. No answer may be cached. */
export function readerRoute(
  handle: (input: Input & { reader: Reader }) => Promise<unknown>,
): Route {
  const forMember = memberRoute((input) =>
    handle({ ...input, reader: input.actor }),
  );
  const forVisitor = publicRoute((input) => handle({ ...input, reader: null }));
  return (request, context) =>
    (request.headers.has('authorization') ? forMember : forVisitor)(
      request,
      context,
    );
}
