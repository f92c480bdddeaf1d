import type { ReactNode } from 'react';
import { buttonClass } from '@/components/ui/button';
import { readContent } from '@/lib/platform/content/read';

export async function WaysToGive(): Promise<ReactNode> {
  const { giving, headings } = await readContent();
  const { links, cheque } = giving;
  return (
    <>
      {links.length > 0 && (
        <section className="next-step">
          <h2>{headings.giving.online}</h2>
          <p className="typed">{headings.giving.note}</p>
          {links.map(({ label, url }, index) => (
            <p
              key={url}
              className="flex flex-wrap items-center gap-x-4 gap-y-1"
            >
              <a
                href={url}
                rel="noopener noreferrer"
                className={buttonClass(
                  index === 0 ? 'primary' : 'secondary',
                  'wrap-anywhere',
                )}
              >
                {label}
              </a>
              <span className="text-base wrap-anywhere text-muted">
                at {new URL(url).hostname}
              </span>
            </p>
          ))}
        </section>
      )}
      {cheque && (
        <section className="next-step">
          <h2>{headings.giving.cheque}</h2>
          <p className="typed">{cheque}</p>
        </section>
      )}
    </>
  );
}
