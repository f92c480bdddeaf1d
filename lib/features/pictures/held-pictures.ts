import {
  keysStartingWith,
  recall,
  remember,
} from '@/lib/platform/browser/storage';
import { callApi } from '@/lib/platform/http/member-client';

/** Tells the server, once a day, which pictures and recordings this browser's unsaved work holds, so that they are not swept away. */
export async function reportHeldPictures(uid: string): Promise<void> {
  const [mark, today] = [`picturesReported/${uid}`, new Date().toDateString()];
  if (recall(mark) === today) return;
  const kept = JSON.stringify(
    keysStartingWith('')
      .filter((key) => key.includes(`/${uid}`))
      .map(recall),
  );
  const held = [
    ...kept.matchAll(
      /\/media\/(?:(\w+)Images|recordings)\/([\w-]+)\/([\w-]+)\//g,
    ),
  ].filter((match) => match[2] === uid);
  for (const [, kind, , id] of held)
    await callApi(
      'PATCH',
      kind ? `/api/pictures/${kind}/${id}` : `/api/recordings/${id}`,
    );
  if (held.length > 0) remember(mark, today);
}
