import type { ReactNode } from 'react';
import { ButtonLink } from '@/components/ui/button';
import { Page } from '@/components/ui/page';
import { shownIn } from '@/lib/platform/content/navigation';
import { readContent } from '@/lib/platform/content/read';
import { routes } from '@/lib/shared/routes';

export async function NotFoundPage({
  title,
  children,
}: {
  title: string;
  children: ReactNode;
}): Promise<ReactNode> {
  const links = shownIn(await readContent(), 'bar').filter(
    ({ href }) => href !== routes.home,
  );
  return (
    <Page width="text">
      <div className="py-8 text-center">
        <p className="text-7xl text-gold">404</p>
        <h1 className="mt-4 text-3xl">{title}</h1>
        <p className="mt-4 text-muted">{children}</p>
        <div className="mt-8 flex flex-wrap justify-center gap-3">
          <ButtonLink href={routes.home}>Home</ButtonLink>
          {links.map(({ label, href }) => (
            <ButtonLink key={href} href={href} look="secondary">
              {label}
            </ButtonLink>
          ))}
        </div>
      </div>
    </Page>
  );
}
