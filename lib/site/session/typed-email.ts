import { AppError } from '@/lib/shared/errors';
import { emailFault } from '@/lib/shared/text/email-address';

export function tidyEmail(typed: string): string {
  const email = typed.trim().toLowerCase();
  const fault = emailFault(email);
  if (fault) throw new AppError('invalid', fault, { email: fault });
  return email;
}
