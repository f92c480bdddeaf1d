import { clip } from './fold';

/** The name that a file came with, made safe as one segment of a path. */
export function safeFileName(given: string, fallback: string): string {
  const base =
    given.toWellFormed().normalize('NFC').split(/[/\\]/).at(-1) ?? '';
  // A percent sign would read differently where the host has already decoded the path.
  const clean = base
    .replace(/[\p{Cc}\p{Cf}%?#*[\]"<>|:]/gu, '_')
    .replace(/^[\s.]+|[\s.]+$/g, '');
  const [extension = ''] = /\.\w{1,8}$/.exec(clean) ?? [];
  return (
    clip(clean.slice(0, clean.length - extension.length), 90) + extension ||
    fallback
  );
}
