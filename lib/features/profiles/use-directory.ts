import { useEffect } from 'react';
import { showablePicture } from '@/lib/features/pictures/picture';
import { useOnline } from '@/lib/features/presence/use-online';
import { useSettled } from '@/lib/platform/browser/use-settled';
import { type PagedList, usePagedApi } from '@/lib/platform/http/use-api';
import { useMember } from '@/lib/platform/identity/use-session';
import { usePublicChange } from '@/lib/platform/records/use-public-change';
import { LIMITS } from '@/lib/shared/limits';
import { clip } from '@/lib/shared/text/fold';
import { nameMatches } from '@/lib/shared/text/name-search';
import type { ProfileView } from './schema';

export interface DirectoryEntry extends Pick<
  ProfileView,
  'uid' | 'displayName' | 'photo'
> {
  /** Undefined while the reader is offline, and cannot know. */
  online?: boolean;
  /** Missing for someone online whose page of the list has not been loaded. */
  profile?: ProfileView;
}

/** Oneself, then everyone online, then the rest by name. */
export function useDirectory(search: string): PagedList<DirectoryEntry> {
  const me = useMember();
  const q = useSettled(clip(search.trim(), LIMITS.search));
  const list = usePagedApi<ProfileView>('/api/profiles', { q });
  usePublicChange(list.refresh);
  const { members, known } = useOnline();
  const online = members.toSorted((a, b) =>
    a.displayName.localeCompare(b.displayName),
  );
  // The server narrows a search by one word, so the others can empty a whole page.
  const lookFurther = list.items?.length === 0 && list.hasMore && !list.error;
  useEffect(() => {
    if (lookFurther && !list.loadingMore) list.loadMore();
  });
  const waiting = !list.items || lookFurther;
  const profiles = list.items ?? [];

  const loaded = new Map(profiles.map((profile) => [profile.uid, profile]));
  const onlineUids = new Set(online.map(({ id }) => id));
  const people = [
    { ...me, photo: showablePicture(me.photoURL) },
    // A sleeping tab leaves an old name in its presence, so the profile's is preferred.
    ...online.map(
      ({ id, displayName, photoURL }) =>
        loaded.get(id) ?? {
          uid: id,
          displayName,
          photo: showablePicture(photoURL),
        },
    ),
    ...profiles,
  ];

  const entries = new Map<string, DirectoryEntry>();
  for (const { uid, displayName, photo } of people) {
    if (entries.has(uid) || !nameMatches(displayName, q)) continue;
    entries.set(uid, {
      uid,
      displayName,
      photo,
      online: known ? onlineUids.has(uid) : undefined,
      profile: loaded.get(uid),
    });
  }
  // During a search the rows that are known stay, so that an open form keeps what was typed.
  const blank = waiting && (!q || entries.size === 0);
  return {
    ...list,
    items: blank ? undefined : [...entries.values()],
    hasMore: list.hasMore && !waiting,
  };
}
