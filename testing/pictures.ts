import sharp from 'sharp';
import { PUT } from '@/app/api/pictures/[kind]/[id]/route';
import { GET } from '@/app/media/[...path]/route';
import { type Person, unique } from './people';
import { call } from './requests';

export const canvas = (width = 40, height = 30, background = 'red') =>
  sharp({ create: { width, height, channels: 4, background } });

interface Upload {
  kind?: string;
  id?: string;
  name?: string;
  /** A small JPEG if left out. */
  bytes?: Buffer;
}

export async function upload(
  as: Person,
  { kind = 'message', id = unique(), name = 'image.jpg', bytes }: Upload = {},
) {
  return call(PUT, {
    as,
    params: { kind, id },
    query: { name },
    bytes: bytes ?? (await canvas().jpeg().toBuffer()),
  });
}

/** Asks for a picture as an `<img>` does, with no token. */
export const view = (url: string) => call(GET, { path: url });
