import 'server-only';
import { lastPartOf, pageNamed } from '@/lib/features/pages/address';
import { requireAddress } from '@/lib/features/pages/checks';
import { freeName } from '@/lib/features/pages/naming';
import { publishedIn } from '@/lib/features/pages/reading';
import { checkWords } from '@/lib/features/pages/saving';
import type { Advice, Proposal } from '@/lib/features/pages/schema';
import { currentContent } from '@/lib/platform/content/read';
import type { Actor } from '@/lib/platform/identity/schema';
import { requireEditor } from '@/lib/platform/identity/server';
import { deadLinksIn } from './links';

/** Refuses what publishing would refuse, and says what to know first. It writes nothing. */
export async function adviceOn(
  actor: Actor,
  { page: wanted, path, body, basedOn }: Proposal,
): Promise<Advice> {
  requireEditor(actor);
  const content = await currentContent();
  const name = wanted || (await freeName(content, lastPartOf(path)));
  const page = pageNamed(content, name);
  if (!page) requireAddress(content, name, path);
  await checkWords(content, page, body);
  const now = await publishedIn(content, name);
  return {
    name,
    deadLinks: await deadLinksIn(content, body, page?.path ?? path),
    ...((now?.version ?? null) !== basedOn && { theirs: now }),
  };
}
