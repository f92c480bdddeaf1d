import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { ContactForm } from '@/components/contact/contact-form';
import { AskLink } from '@/components/prayer/ask-link';
import { Page, PageHeading } from '@/components/ui/page';
import { readContent } from '@/lib/platform/content/read';
import { pageAt } from '@/lib/platform/content/content';
import { routes } from '@/lib/shared/routes';
import { listedMetadata } from '@/lib/site/seo/metadata';

export const generateMetadata = (): Promise<Metadata> =>
  listedMetadata(routes.contact);

export default async function ContactPage(): Promise<ReactNode> {
  const page = pageAt(await readContent(), routes.contact);
  return (
    <Page width="text">
      <PageHeading title="Send us a message." lead={page.description} />
      <ContactForm />
      <AskLink />
    </Page>
  );
}
