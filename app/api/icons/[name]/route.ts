import { publicRoute, sharedFile } from '@/lib/platform/http/route';
import { iconNamed } from '@/lib/site/seo/icons';

// next.config.mjs sends /favicon.ico and its kin here.
export const GET = publicRoute(async ({ request }) => {
  const name = new URL(request.url).pathname.split('/').at(-1) ?? '';
  const { bytes, type } = await iconNamed(name);
  return sharedFile(new Uint8Array(bytes), type);
});
