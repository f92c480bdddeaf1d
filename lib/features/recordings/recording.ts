import * as z from 'zod/mini';

export const EXTENSIONS = {
  'audio/mpeg': 'mp3',
  'audio/x-m4a': 'm4a',
} as const;

/**
 * `/media/` and then the file's path in Storage. The name that it came with is dropped: a phone names a
 * recording after the street where it was made, and podcast apps want an address in ASCII.
 */
export const RECORDING_URL =
  /^\/media\/(recordings\/([\w-]{1,128})\/[\w-]{1,128}\/recording\.(?:mp3|m4a))$/;

export const recordingSchema = z.object({
  url: z
    .string()
    .check(z.regex(RECORDING_URL, 'That is not the address of a recording.')),
  bytes: z.int().check(z.gte(1)),
  type: z.enum(['audio/mpeg', 'audio/x-m4a']),
  seconds: z.int().check(z.gte(1)),
});

export type Recording = z.output<typeof recordingSchema>;
