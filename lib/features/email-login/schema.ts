import * as z from 'zod';
import { isMembersPage, routes } from '@/lib/shared/routes';
import { emailSchema } from '@/lib/shared/validate';
import { CODE_DIGITS } from './limits';

const NOT_A_CODE = `Type the ${CODE_DIGITS} digits from the email.`;

const email = emailSchema.transform((text) => text.toLowerCase());

export const askingSchema = z.object({
  email,
  /** Where the link leads. */
  next: z
    .string()
    .regex(/^(\/[\w-]{1,128}){1,4}$/)
    .refine(isMembersPage)
    .catch(routes.directory),
});

export const enteringSchema = z.object({
  email,
  code: z
    .string(NOT_A_CODE)
    .max(100, NOT_A_CODE)
    // As it is pasted, or typed on a keyboard with wide digits.
    .transform((typed) => typed.normalize('NFKC').replace(/[\s\p{Cf}.-]/gu, ''))
    .pipe(z.string().regex(new RegExp(`^\\d{${CODE_DIGITS}}$`), NOT_A_CODE)),
});

export const loginCodeSchema = z.object({
  salt: z.string(),
  hash: z.string(),
  tries: z.number(),
  until: z.number(),
});
