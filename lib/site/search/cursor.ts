import * as z from 'zod';

/** A place in the list. A page begins after one, so nothing is skipped or repeated as records come and go. */
export type Place = [score: number, at: number, source: string, id: string];

const placeSchema = z.tuple([z.number(), z.number(), z.string(), z.string()]);

export const cursorOf = (place: Place): string =>
  Buffer.from(JSON.stringify(place)).toString('base64url');

export function placeAt(cursor: string): Place | undefined {
  try {
    return placeSchema.parse(
      JSON.parse(Buffer.from(cursor, 'base64url').toString()),
    );
  } catch {
    return undefined;
  }
}
