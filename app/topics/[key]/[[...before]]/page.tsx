import type { Metadata } from 'next';
import { notFound, permanentRedirect } from 'next/navigation';
import { cache, type ReactNode } from 'react';
import { TopicPosts } from '@/components/blog/topic-posts';
import { type TopicPage, topicPage } from '@/lib/features/blog/published';
import { readContent } from '@/lib/platform/content/read';
import { decodeSegment, routes } from '@/lib/shared/routes';
import { SORT_KEY_PATTERN } from '@/lib/shared/time/sort-key';
import { olderPageMetadata, pageMetadata } from '@/lib/site/seo/metadata';

export const revalidate = 30;
export const generateStaticParams = (): [] => [];

interface Props {
  params: Promise<{ key: string; before?: string[] }>;
}

const load = cache(
  async (segment: string, before?: string): Promise<TopicPage> => {
    if (before && !SORT_KEY_PATTERN.test(before)) notFound();
    const asked = decodeSegment(segment);
    const page = (await topicPage(asked, before)) ?? notFound();
    if (page.topic.key !== asked)
      permanentRedirect(routes.topic(page.topic.key, before));
    return page;
  },
);

export async function generateMetadata(props: Props): Promise<Metadata> {
  const { community } = await readContent();
  const params = await props.params;
  const before = params.before?.join('/');
  const { key, name } = (await load(params.key, before)).topic;
  const facts = {
    title: `Posts on ${name}`,
    description: `Posts on the topic “${name}”, from the ${community.name}.`,
    path: routes.topic(key),
    feed: routes.topicFeed(key),
  };
  return before
    ? olderPageMetadata(facts, before, routes.topic(key, before))
    : pageMetadata(facts);
}

export default async function TopicScreen(props: Props): Promise<ReactNode> {
  const params = await props.params;
  const before = params.before?.join('/');
  return <TopicPosts page={await load(params.key, before)} before={before} />;
}
