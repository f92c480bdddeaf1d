import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { ContactForm } from '@/components/contact/contact-form';
import { Page, PageHeading } from '@/components/ui/page';
import { pageAt } from '@/lib/platform/content/pages';
import { routes } from '@/lib/shared/routes';
import { pageMetadata } from '@/lib/site/seo/metadata';

const page = pageAt(routes.contact);

export const metadata: Metadata = pageMetadata(page);

export default function ContactPage(): ReactNode {
  return (
    <Page width="text">
      <PageHeading title="Send us a message." lead={page.description} />
      <ContactForm />
    </Page>
  );
}
