import * as z from 'zod';
import { readValue, updateNodes } from '@/lib/firebase/nodes';

/** Under `locks`, which is neither saved nor cleared. */
const PLACE = 'locks/unfinishedRestore';

const markSchema = z.object({
  /** When the backup that is being restored was made. */
  backup: z.string(),
  stage: z.enum(['clearing', 'writing']),
});

type RestoreMark = z.output<typeof markSchema>;

export async function unfinishedRestore(): Promise<RestoreMark | undefined> {
  return markSchema.safeParse(await readValue(PLACE)).data;
}

export function markRestore(mark: RestoreMark | null): Promise<void> {
  return updateNodes({ [PLACE]: mark });
}
