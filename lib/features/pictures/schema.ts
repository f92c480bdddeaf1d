import * as z from 'zod';

export const pictureKindSchema = z.enum(
  ['message', 'room', 'blog', 'profile'],
  'A picture is for a message, a room, a blog or a profile.',
);

export const uploadQuerySchema = z.object({
  name: z.string().max(1000).default(''),
});

const side = z.int().min(1).max(16_383).optional();

export const pictureSchema = z.strictObject({
  url: z.string().max(2000),
  width: side,
  height: side,
});
