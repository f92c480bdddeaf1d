'use server';

import type { ReactNode } from 'react';
import { InformationPage } from '@/components/content/information-page';
import { type AppError, toAppError } from '@/lib/shared/errors';
import { pageToPreview } from '@/lib/site/pages/preview';

/** Only the server can draw the pieces, and no address may show what is not published. So it is an action. */
export async function drawPreview(
  authorization: string,
  proposal: unknown,
): Promise<{
  page?: ReactNode;
  error?: Pick<AppError, 'code' | 'message' | 'fields'>;
}> {
  try {
    const page = await pageToPreview(authorization, proposal);
    return { page: <InformationPage page={page} /> };
  } catch (thrown) {
    const { code, message, fields } = toAppError(thrown);
    return { error: { code, message, fields } };
  }
}
