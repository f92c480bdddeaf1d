import 'server-only';
import type {
  BlogPosting,
  BreadcrumbList,
  Course,
  ItemList,
  Organization,
  ProfilePage,
} from 'schema-dts';
import type { PostView } from '@/lib/features/blog/card';
import type { ProfileView } from '@/lib/features/profiles/schema';
import { absolute } from '@/lib/platform/config/server';
import type { Community } from '@/lib/platform/content/community';
import type { NavigationEntry } from '@/lib/platform/content/pages';
import type { Program } from '@/lib/platform/content/program-schema';
import { routes } from '@/lib/shared/routes';
import { summary } from '@/lib/shared/text/excerpt';

// Samples and placeholders are left out: a search engine would repeat them as facts.

export const theUnion = (
  community: Community,
): Exclude<Organization, string> => ({
  '@type': 'Organization',
  name: community.name,
  url: absolute(routes.home),
});

export function organization(
  community: Community,
): Exclude<Organization, string> {
  return {
    ...theUnion(community),
    description: community.description,
    logo: absolute(community.logo?.url ?? '/icon-512.png'),
    email: community.emailIsSample ? undefined : community.email,
    sameAs: community.socialLinks
      .filter(({ sample }) => !sample)
      .map(({ url }) => url),
  };
}

const courseUrl = ({ path, id }: Program): string => absolute(`${path}#${id}`);

export function course(program: Program, community: Community): Course {
  return {
    '@type': 'Course',
    url: courseUrl(program),
    name: program.name,
    description: program.summary,
    provider: theUnion(community),
    offers: {
      '@type': 'Offer',
      category: program.tuition === null ? 'Free' : 'Paid',
      price: program.tuition ?? 0,
      priceCurrency: 'USD',
    },
  };
}

export function courseList(
  programs: Program[],
  community: Community,
): ItemList {
  return {
    '@type': 'ItemList',
    itemListElement: programs.map((program, index) => ({
      '@type': 'ListItem',
      position: index + 1,
      url: courseUrl(program),
      item: course(program, community),
    })),
  };
}

export function blogPosting(post: PostView, community: Community): BlogPosting {
  return {
    '@type': 'BlogPosting',
    headline: post.title,
    description: summary(post.excerpt) || undefined,
    keywords:
      post.topics.length > 0 ? post.topics.map(({ name }) => name) : undefined,
    audio: post.recording
      ? {
          '@type': 'AudioObject',
          contentUrl: absolute(post.recording.url),
          encodingFormat: post.recording.type,
          duration: `PT${post.recording.seconds}S`,
        }
      : undefined,
    mainEntityOfPage: absolute(routes.post(post.slug)),
    image: post.picture ? absolute(post.picture.url) : undefined,
    datePublished: post.date ?? undefined,
    dateModified: post.modified ?? undefined,
    author: {
      '@type': 'Person',
      name: post.authorName,
      url: post.authorHandle
        ? absolute(routes.profile(post.authorHandle))
        : undefined,
    },
    publisher: theUnion(community),
  };
}

export function profilePage({
  displayName,
  handle,
  bio,
  photo,
}: ProfileView & { handle: string }): ProfilePage {
  return {
    '@type': 'ProfilePage',
    mainEntity: {
      '@type': 'Person',
      name: displayName,
      url: absolute(routes.profile(handle)),
      description: bio || undefined,
      image: photo ? absolute(photo) : undefined,
    },
  };
}

export function breadcrumbList(
  above: NavigationEntry[],
  current: string,
): BreadcrumbList {
  const trail = [
    ...above.map(({ label, href }) => ({ name: label, item: absolute(href) })),
    { name: current },
  ];
  return {
    '@type': 'BreadcrumbList',
    itemListElement: trail.map((step, index) => ({
      '@type': 'ListItem',
      position: index + 1,
      ...step,
    })),
  };
}
