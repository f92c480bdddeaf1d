import { AppError } from '@/lib/shared/errors';
import { LIMITS } from '@/lib/shared/limits';

const SAVE_AS =
  'Open it, choose Save As and then Word Document (.docx), and open the new copy here.';
const DIVIDE = 'Divide it into shorter documents, and open each as a post.';

const INVALID = {
  empty: 'That file is empty. Save it again, and open the new copy.',
  blank:
    'That document has no text to bring in. Check that it is the right one.',
  old: `That is an older kind of Word file (.doc). ${SAVE_AS}`,
  openDocument: `That is an OpenDocument file, not a Word file. ${SAVE_AS}`,
  richText: `That is a Rich Text file, not a Word file. ${SAVE_AS}`,
  pdf: 'That is a PDF, not a Word file. Choose the document that it was made from, or copy its text and paste it.',
  other:
    'That is not a Word file, whatever its name says. Choose a Word document (.docx), or copy the text and paste it.',
  password:
    'That file has a password. Save a copy without one in Word, and open the copy here.',
  damaged:
    'That file is damaged or cut off. Save it again in Word, and open the new copy here.',
};

const TOO_LARGE = {
  unpacked: `That file is too large once unpacked. The limit is ${LIMITS.documentBytes / 2 ** 20} MB, of which ${LIMITS.documentTextBytes / 2 ** 20} MB may be text. ${DIVIDE}`,
  long: `That document is too long for a post. The limit is ${LIMITS.post.toLocaleString('en')} characters. ${DIVIDE}`,
  intricate: `That document has too many lines, lists or marks for one post. ${DIVIDE}`,
};

export const unreadable = (why: keyof typeof INVALID): AppError =>
  new AppError('invalid', INVALID[why]);

export const tooLarge = (why: keyof typeof TOO_LARGE): AppError =>
  new AppError('too-large', TOO_LARGE[why]);

/** For `catch`: whatever a reader of ZIP or XML throws, the file is at fault. */
export function refuseAsDamaged(error: unknown): never {
  throw error instanceof AppError ? error : unreadable('damaged');
}
