import type { Metadata } from 'next';
import { notFound, redirect } from 'next/navigation';
import { cache, type ReactNode } from 'react';
import { AuthorPosts } from '@/components/blog/author-posts';
import { PublicProfile } from '@/components/profiles/public-profile';
import { StructuredData } from '@/components/ui/structured-data';
import { authorPage } from '@/lib/features/blog/published';
import { normaliseName } from '@/lib/features/profiles/handle';
import type { ProfileView } from '@/lib/features/profiles/schema';
import { publicProfile } from '@/lib/features/profiles/server';
import { readContent } from '@/lib/platform/content/read';
import { decodeSegment, routes } from '@/lib/shared/routes';
import { summary } from '@/lib/shared/text/excerpt';
import { SORT_KEY_PATTERN } from '@/lib/shared/time/sort-key';
import { olderPageMetadata, pageMetadata } from '@/lib/site/seo/metadata';
import { profilePage } from '@/lib/site/seo/structured-data';

export const revalidate = 30;
export const generateStaticParams = (): [] => [];

interface Props {
  params: Promise<{ handle: string; before?: string[] }>;
}

const load = cache(
  async (
    segment: string,
    before?: string,
  ): Promise<ProfileView & { handle: string }> => {
    if (before && !SORT_KEY_PATTERN.test(before)) notFound();
    const asked = decodeSegment(segment);
    const profile = await publicProfile(asked);
    if (!profile?.handle) notFound();
    // Temporary, because a member can take an earlier name back.
    if (profile.handle !== asked)
      redirect(routes.profile(profile.handle, before));
    return { ...profile, handle: profile.handle };
  },
);

export async function generateMetadata(props: Props): Promise<Metadata> {
  const { community } = await readContent();
  const params = await props.params;
  const before = params.before?.join('/');
  const { displayName, handle, bio } = await load(params.handle, before);
  // The number that tells two people of one name apart, if there is one.
  const number = handle.slice(normaliseName(displayName).length);
  const facts = {
    title: `${displayName} ${number}`.trim(),
    description:
      summary(bio) || `${displayName} is a member of the ${community.name}.`,
    path: routes.profile(handle),
  };
  return before
    ? olderPageMetadata(facts, before, routes.profile(handle, before))
    : pageMetadata(facts);
}

export default async function ProfilePage(props: Props): Promise<ReactNode> {
  const params = await props.params;
  const before = params.before?.join('/');
  const profile = await load(params.handle, before);
  return (
    <PublicProfile profile={profile}>
      <StructuredData data={profilePage(profile)} />
      <AuthorPosts
        author={profile}
        page={await authorPage(profile.uid, before)}
        before={before}
      />
    </PublicProfile>
  );
}
