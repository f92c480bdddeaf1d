import { notFound, permanentRedirect } from 'next/navigation';
import { movedTo } from '@/lib/features/wordpress/server/addresses';

// A cached page would answer 405 to a POST, and keep a 404 that it gave while the backend was down.
export const dynamic = 'force-dynamic';

/** Any address that no other route has. It may be a post's, from the site that came before. */
export default async function OtherAddress({
  params,
}: {
  params: Promise<{ path: string[] }>;
}): Promise<never> {
  const { path } = await params;
  permanentRedirect((await movedTo(path.join('/'))) ?? notFound());
}
