import { readdirSync, readFileSync } from 'node:fs';
import * as z from 'zod';

const caughtSchema = z.object({
  id: z.string(),
  at: z.number(),
  to: z.string(),
  from: z.string(),
  subject: z.string(),
  text: z.string(),
  html: z.string(),
  /** By their names in lower case, as they were sent. */
  headers: z.record(z.string(), z.string()),
});

/** An email that the local mail server has caught. */
export type Caught = z.output<typeof caughtSchema>;

/** Oldest first, since each name begins with its time. */
export const caughtFiles = (folder: string): string[] =>
  readdirSync(folder)
    .filter((name) => name.endsWith('.json'))
    .sort();

/** Newest first. */
export function readCaught(folder: string): Caught[] {
  return caughtFiles(folder)
    .reverse()
    .flatMap((name) => {
      try {
        const text = readFileSync(`${folder}/${name}`, 'utf8');
        return caughtSchema.parse(JSON.parse(text));
      } catch {
        // It is being written, or has just made way for a newer one.
        return [];
      }
    });
}
