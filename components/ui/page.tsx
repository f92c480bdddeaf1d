import type { ReactNode } from 'react';

const WIDTHS = { text: 'max-w-2xl', list: 'max-w-[800px]', wide: 'max-w-6xl' };

interface PageProps {
  width?: keyof typeof WIDTHS;
  children: ReactNode;
}

/** The margins of a screen. */
export function Page({ width = 'wide', children }: PageProps): ReactNode {
  return (
    <div
      className={`mx-auto w-full px-4 py-8 sm:px-6 sm:py-12 ${WIDTHS[width]}`}
    >
      {children}
    </div>
  );
}

interface PageHeadingProps {
  title: ReactNode;
  lead?: ReactNode;
  /** Buttons that stand beside the title. */
  children?: ReactNode;
}

export function PageHeading({
  title,
  lead,
  children,
}: PageHeadingProps): ReactNode {
  return (
    <div className="mb-8 flex flex-wrap items-end justify-between gap-4 border-b-4 border-double border-line pb-6">
      <div className="min-w-0">
        <h1 className="page-title">{title}</h1>
        {lead && <p className="mt-4 max-w-2xl text-muted">{lead}</p>}
      </div>
      {children}
    </div>
  );
}

export function Section({
  title,
  children,
}: {
  title: string;
  children: ReactNode;
}): ReactNode {
  return (
    <section className="flex flex-col gap-4 border-line [section+&]:mt-10 [section+&]:border-t [section+&]:pt-8">
      <h2 className="text-2xl">{title}</h2>
      {children}
    </section>
  );
}
