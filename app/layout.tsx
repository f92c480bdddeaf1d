import type { Metadata, Viewport } from 'next';
import type { ReactNode } from 'react';
import { SiteBanner } from '@/components/announcements/site-banner';
import { preloadFonts } from '@/components/layout/preload-fonts';
import { SiteBar } from '@/components/layout/site-bar';
import { SiteFooter } from '@/components/layout/site-footer';
import { CitationOpener } from '@/components/library/citation-opener';
import { publicBanner } from '@/lib/features/announcements/banner';
import { settings } from '@/lib/platform/config/server';
import { readContent } from '@/lib/platform/content/read';
import { versioned } from '@/lib/platform/content/versioned';
import { glanceAtShelf } from '@/lib/platform/library/shelf';
import { MARK_MEMBER_SCRIPT } from '@/lib/site/session/remembered';
import './globals.css';

// Static pages are drawn again, so the footer's year turns without JavaScript too. A CDN is told this figure.
export const revalidate = 30;

export async function generateMetadata(): Promise<Metadata> {
  const content = await readContent();
  const { name } = content.community;
  return {
    metadataBase: new URL(settings().siteUrl),
    title: { default: name, template: `%s | ${name}` },
    appleWebApp: { capable: true, title: name },
    icons: {
      icon: { url: versioned(content, '/icon.svg'), type: 'image/svg+xml' },
      apple: { url: versioned(content, '/apple-icon.png'), sizes: '180x180' },
    },
  };
}

// Chrome may offer its install prompt before the site's code has come. It is kept for members, and visitors are not asked.
const HEAD_SCRIPT = `${MARK_MEMBER_SCRIPT}
onbeforeinstallprompt=e=>(self.installPrompt=e).preventDefault()`;

export const viewport: Viewport = {
  interactiveWidget: 'resizes-content',
  viewportFit: 'cover',
};

export default async function RootLayout({
  children,
}: {
  children: ReactNode;
}): Promise<ReactNode> {
  preloadFonts();
  // Side by side, so that an outage costs one wait.
  const [content] = await Promise.all([
    readContent(),
    publicBanner(),
    glanceAtShelf(),
  ]);
  const { colour } = content.community;
  return (
    <html lang="en" data-colour={colour} suppressHydrationWarning>
      <head>
        <script dangerouslySetInnerHTML={{ __html: HEAD_SCRIPT }} />
      </head>
      <body>
        <div className="flex min-h-dvh flex-col">
          <SiteBar />
          <SiteBanner />
          <main id="main" tabIndex={-1} className="flex-1">
            {children}
          </main>
        </div>
        <SiteFooter />
        <CitationOpener />
      </body>
    </html>
  );
}
