import 'server-only';
import * as z from 'zod';
import { uidOfEmail } from '@/lib/firebase/accounts';
import { AppError } from '@/lib/shared/errors';
import { LIMITS } from '@/lib/shared/limits';
import { NOT_AN_EMAIL } from '@/lib/shared/text/email-address';
import { checkEmail, textSchema } from '@/lib/shared/validate';

/** The login address of the member whom a record is about, or empty if they have no account. */
export const memberEmailSchema = textSchema('Email', LIMITS.email)
  .toLowerCase()
  .superRefine(checkEmail)
  .refine((email) => !email || z.regexes.email.test(email), NOT_AN_EMAIL)
  .default('');

export async function linkedUid(email: string): Promise<string | null> {
  if (!email) return null;
  const uid = await uidOfEmail(email);
  if (uid) return uid;
  const message =
    'Nobody logs in with that address. Correct it, or leave it empty.';
  throw new AppError('invalid', message, { email: message });
}
