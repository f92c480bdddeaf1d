import 'server-only';
import * as z from 'zod';
import { deleteFolder, keepFolder, pageOfFiles } from '@/lib/firebase/files';
import { defineJob } from '@/lib/platform/jobs/job';
import { LIMITS } from '@/lib/shared/limits';
import { DAY_MS } from '@/lib/shared/time/lengths';
import { filesOf } from './files';
import { lessonFiles, lessons, outlines } from './records';
import { lessonKey } from './schema';

const PAGE = 100;

/** Null if a damaged record may name others. */
async function filesInUse(program: string): Promise<string[] | null> {
  const outline = await outlines.read(program);
  if (!outline) return (await outlines.has(program)) ? null : [];
  const keys = outline.entries.flatMap(({ kind, id }) =>
    kind === 'lesson' ? lessonKey(program, id) : [],
  );
  const all = await lessons.readMany(keys);
  return all.length === keys.length ? all.flatMap(filesOf) : null;
}

export const unusedLessonFiles = defineJob({
  name: 'unused-lesson-files',
  schema: z.string().nullable(),
  everyMs: DAY_MS,
  title: () => 'Removing files that no lesson uses',
  async run(page) {
    const { items, next } = await pageOfFiles(
      lessonFiles.name,
      PAGE,
      page ?? undefined,
    );
    const used = new Map<string, string[] | null>();
    for (const { path, changedAt } of items) {
      if (changedAt > Date.now() - LIMITS.unusedPictureDays * DAY_MS) continue;
      const [, program = '', id = ''] = path.split('/');
      if (!used.has(program)) used.set(program, await filesInUse(program));
      const place = lessonFiles.placeOf(program, id);
      await (
        used.get(program)?.includes(id) === false ? deleteFolder : keepFolder
      )(place);
    }
    return next ?? undefined;
  },
});
