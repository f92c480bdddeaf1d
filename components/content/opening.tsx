import type { ReactNode } from 'react';
import { Frontispiece } from '@/components/drawings/frontispiece';
import { ButtonLink } from '@/components/ui/button';
import { readContent } from '@/lib/platform/content/read';
import { routes } from '@/lib/shared/routes';

/** The home page's title leaf: what this church is, two ways on, and the welcome. */
export async function Opening({
  children,
}: {
  children: ReactNode;
}): Promise<ReactNode> {
  const { community } = await readContent();
  return (
    <header>
      <div className="grid items-center gap-x-12 gap-y-4 max-md:text-center md:grid-cols-[3fr_2fr]">
        <Frontispiece className="mx-auto w-32 md:order-last md:w-full md:max-w-96" />
        <div>
          <h1 className="text-4xl leading-[1.1] font-normal tracking-tight md:text-6xl lg:text-7xl">
            {community.name}
          </h1>
          <p className="mt-4 leading-snug text-balance text-muted italic md:mt-6 md:text-2xl">
            {community.tagline}
          </p>
          <p className="mt-6 flex flex-wrap gap-3 max-md:justify-center max-sm:flex-col md:mt-8 print:hidden">
            <ButtonLink href={routes.seminary}>Explore the seminary</ButtonLink>
            <ButtonLink href={routes.directory} look="secondary">
              Meet the community
            </ButtonLink>
          </p>
        </div>
      </div>
      <div className="welcome">{children}</div>
    </header>
  );
}
