import type { Metadata } from 'next';
import { notFound, redirect } from 'next/navigation';
import type { ReactNode } from 'react';
import { FactScreen } from '@/components/facts/fact-screen';
import { FORMS, isFactName } from '@/lib/features/facts/forms/all';
import { hasProse } from '@/lib/platform/content/pages';
import { readContent } from '@/lib/platform/content/read';
import { routes } from '@/lib/shared/routes';
import { privateMetadata } from '@/lib/site/seo/metadata';

interface Props {
  params: Promise<{ name: string }>;
}

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const { name } = await params;
  if (!isFactName(name)) notFound();
  return privateMetadata(FORMS[name].label, routes.fact(name));
}

export default async function FactPage({ params }: Props): Promise<ReactNode> {
  const { name } = await params;
  if (!isFactName(name)) notFound();
  const { screen } = FORMS[name];
  if (screen) redirect(screen);
  const pages = (await readContent()).pages
    .filter(hasProse)
    .map(({ path, title, formerPaths }) => ({ path, title, formerPaths }));
  return <FactScreen name={name} pages={pages} />;
}
