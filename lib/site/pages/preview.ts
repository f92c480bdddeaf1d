import 'server-only';
import { pageNamed } from '@/lib/features/pages/address';
import { checkWords } from '@/lib/features/pages/saving';
import { draftingSchema } from '@/lib/features/pages/schema';
import { verifyToken } from '@/lib/firebase/accounts';
import type { InfoPage } from '@/lib/platform/content/pages';
import { currentContent } from '@/lib/platform/content/read';
import { activeMember, requireEditor } from '@/lib/platform/identity/server';
import { AppError } from '@/lib/shared/errors';
import { validate } from '@/lib/shared/validate';

/** The page as it would be if this were published. It is asked for outside the API, so it checks the token itself. */
export async function pageToPreview(
  authorization: unknown,
  sent: unknown,
): Promise<InfoPage> {
  const token = /^Bearer (\S+)$/.exec(String(authorization))?.[1];
  const identity = token && (await verifyToken(token));
  if (!identity) throw new AppError('signed-out', 'Please log in again.');
  requireEditor(await activeMember(identity.uid));

  const {
    page: name,
    path,
    title,
    description,
    body,
  } = validate(draftingSchema.omit({ replaces: true }), sent);
  const content = await currentContent();
  const now = pageNamed(content, name);
  const edited = await checkWords(content, now, body);
  return {
    // With no address yet, it must not be taken for the home page.
    ...(now ?? {
      name,
      path: `${path}-`,
      inMenu: true,
      hidden: false,
      formerPaths: [],
      updated: '',
    }),
    title,
    description,
    body: edited ? body : undefined,
  };
}
