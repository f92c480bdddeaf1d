import 'server-only';
import { readingOnce } from '@/lib/platform/content/read';
import { accountRoute, publicRoute } from '@/lib/platform/http/route';
import { readMember } from '@/lib/platform/identity/server';
import { searchSchema } from './schema';
import { search } from './server';
import type { PageText } from './sources/content';

type Route = ReturnType<typeof publicRoute>;

/** Anyone may ask. Someone who is logged in but not in good standing finds what a visitor finds. */
export function searchRoute(pageTexts: () => Promise<PageText[]>): Route {
  const forVisitor = publicRoute(async ({ query }) => {
    const { q, ...options } = query(searchSchema);
    return search(q, await pageTexts(), options);
  });
  const forAccount = accountRoute(async ({ query, identity }) => {
    const { q, ...options } = query(searchSchema);
    const [pages, member] = await Promise.all([
      pageTexts(),
      readMember(identity.uid),
    ]);
    const reader =
      member?.status === 'active' ? { ...member, status: member.status } : null;
    return search(q, pages, { ...options, reader });
  });
  return (request, context) =>
    readingOnce(() =>
      (request.headers.has('authorization') ? forAccount : forVisitor)(
        request,
        context,
      ),
    );
}
