import type { Metadata } from 'next';
import { redirect } from 'next/navigation';
import type { ReactNode } from 'react';
import { CodeForm } from '@/components/credentials/code-form';
import { Page, PageHeading } from '@/components/ui/page';
import { groupedCode, readCode } from '@/lib/features/credentials/code';
import { readContent } from '@/lib/platform/content/read';
import { pageAt } from '@/lib/platform/content/content';
import { routes } from '@/lib/shared/routes';
import { listedMetadata } from '@/lib/site/seo/metadata';

export const generateMetadata = (): Promise<Metadata> =>
  listedMetadata(routes.verify);

export default async function VerifyPage({
  searchParams,
}: {
  searchParams: Promise<{ code?: string | string[] }>;
}): Promise<ReactNode> {
  const page = pageAt(await readContent(), routes.verify);
  const typed = String((await searchParams).code ?? '');
  const code = readCode(typed);
  if (code) redirect(routes.verifyCode(groupedCode(code)));
  return (
    <Page width="text">
      <PageHeading title={page.title} lead={page.description} />
      <CodeForm
        typed={typed}
        error={
          typed && 'That is not a whole code. Check it against the certificate.'
        }
      />
    </Page>
  );
}
