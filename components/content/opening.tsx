import type { ReactNode } from 'react';
import { Frontispiece } from '@/components/drawings/frontispiece';
import { NextService } from '@/components/events/next-service';
import { ButtonLink } from '@/components/ui/button';
import { sourceSet } from '@/lib/features/pictures/picture';
import type { Community } from '@/lib/platform/content/community';
import { followed } from '@/lib/platform/content/pages';
import { readContent } from '@/lib/platform/content/read';
import { routes } from '@/lib/shared/routes';

function Picture({ photograph }: Pick<Community, 'photograph'>): ReactNode {
  if (!photograph)
    return <Frontispiece className="mx-auto w-32 md:w-full md:max-w-96" />;
  return (
    <img
      src={photograph.url}
      srcSet={sourceSet(photograph)}
      sizes="(min-width: 768px) 440px, 100vw"
      alt={photograph.alt}
      // Its frame has a shape of its own, so nothing moves when it arrives.
      className="aspect-[4/3] w-full rounded-lg bg-tint object-cover"
    />
  );
}

interface OpeningProps {
  label?: string;
  href?: string;
  secondLabel?: string;
  /** Without it, members go to their directory, and visitors to the parishes or else the clergy. */
  secondHref?: string;
  serviceLabel?: string;
  children: ReactNode;
}

/** The home page's title leaf: what this church is, when it next worships, two ways on, and the welcome. */
export async function Opening({
  label = 'Explore the seminary',
  href = routes.seminary,
  secondLabel = 'Meet the community',
  secondHref,
  serviceLabel = 'Next service',
  children,
}: OpeningProps): Promise<ReactNode> {
  const { community, pages } = await readContent();
  /** Undefined for a page that is hidden or gone. */
  function shown(link: string): string | undefined {
    const address = followed(pages, link);
    return pages.some(({ path }) => path === address) ? address : undefined;
  }
  const first = shown(href);
  const second = secondHref
    ? shown(secondHref)
    : (shown(routes.parishes) ?? routes.clergy);
  return (
    <header>
      <div className="grid items-center gap-x-12 gap-y-8 max-md:-mt-3 max-md:text-center md:grid-cols-[3fr_2fr]">
        <div className="min-w-0">
          <h1 className="text-3xl leading-[1.1] font-normal tracking-tight sm:text-4xl md:text-6xl">
            {community.name}
          </h1>
          <p className="mt-3 leading-snug text-balance text-muted italic max-sm:text-base max-sm:leading-snug md:mt-6 md:text-2xl">
            {community.tagline}
          </p>
          <NextService label={serviceLabel} />
          <p className="mt-4 flex flex-wrap gap-3 max-md:justify-center max-sm:flex-col md:mt-8 print:hidden">
            {first && (
              <ButtonLink href={first} className="yields">
                {label}
              </ButtonLink>
            )}
            {second && (
              <ButtonLink
                href={second}
                look="secondary"
                className={secondHref ? '' : 'in-data-member:hidden'}
              >
                {secondLabel}
              </ButtonLink>
            )}
            {!secondHref && (
              <ButtonLink
                href={routes.directory}
                look="secondary"
                className="not-in-data-member:hidden"
              >
                {secondLabel}
              </ButtonLink>
            )}
          </p>
        </div>
        <Picture photograph={community.photograph} />
      </div>
      <div className="welcome">{children}</div>
    </header>
  );
}
