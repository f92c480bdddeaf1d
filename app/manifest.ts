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
  const icon = (
    path: string,
    side: number,
  ): { src: string; sizes: string; type: string } => ({
    src: versioned(content, path),
    sizes: `${side}x${side}`,
    type: 'image/png',
  });
  return {
    name: community.name,
    description: community.description,
    start_url: routes.home,
    display: 'standalone',
    background_color: palette.paper[0],
    theme_color: COLOURS[community.colour].accent[0],
    icons: [
      icon('/icon-192.png', 192),
      icon('/icon-512.png', 512),
      { ...icon('/api/icons/maskable.png', 512), purpose: 'maskable' },
    ],
  };
}
