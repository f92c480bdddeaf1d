import { AppError } from '@/lib/shared/errors';

export function tidyEmail(typed: string): string {
  const email = typed.trim().toLowerCase();
  if (/^[^\s@]+@[^\s@]+$/.test(email)) return email;
  const message = 'Write an email address such as name@example.org.';
  throw new AppError('invalid', message, { email: message });
}
