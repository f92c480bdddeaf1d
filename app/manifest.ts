import type { MetadataRoute } from 'next';
import { readContent } from '@/lib/platform/content/read';
import { versioned } from '@/lib/platform/content/versioned';
import { COLOURS } from '@/lib/shared/colours';
import { routes } from '@/lib/shared/routes';
import { palette } from '@/tailwind.config';

export const dynamic = 'force-dynamic';

export default async function manifest(): Promise<MetadataRoute.Manifest> {
  const content = await readContent();
  const { community } = content;
  return {
    name: community.name,
    description: community.description,
    start_url: routes.home,
    // A window of its own would not share the login that an emailed link makes in the browser.
    display: 'browser',
    background_color: palette.paper[0],
    theme_color: COLOURS[community.colour].accent[0],
    icons: [192, 512].map((size) => ({
      src: versioned(content, `/icon-${size}.png`),
      sizes: `${size}x${size}`,
      type: 'image/png',
    })),
  };
}
