import { settings } from '@/lib/platform/config/server';
import { publicRoute } from '@/lib/platform/http/route';
import { AppError } from '@/lib/shared/errors';

export const dynamic = 'force-dynamic';

/** The local backend's ports differ for each running copy, so the build cannot hold them. */
export const GET = publicRoute(async () => {
  const { backend, project } = settings();
  if (backend !== 'local')
    throw new AppError('not-found', 'There is no local backend.');
  return {
    options: project,
    authHost: process.env.FIREBASE_AUTH_EMULATOR_HOST,
  };
});
