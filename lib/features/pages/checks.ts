import 'server-only';
import { type Content, strayPrograms } from '@/lib/platform/content/content';
import { checkPageBody } from '@/lib/platform/prose/page/check';
import { AppError } from '@/lib/shared/errors';
import { LIMITS } from '@/lib/shared/limits';
import { addressFault, everyPage, isFixed, pageNamed } from './address';

const FAULTS_TOLD = 5;

export function refuse(field: string, fault: string): never {
  throw new AppError('invalid', fault, { [field]: fault });
}

export function requireSoundBody(body: string, content: Content): void {
  const faults = checkPageBody(body, content)
    .slice(0, FAULTS_TOLD)
    .map(({ line, message }) => `Line ${line}: ${message}`);
  if (faults.length > 0) refuse('body', faults.join(' '));
}

export function requireAddress(
  content: Content,
  name: string,
  path: string,
): void {
  const fault = addressFault(content, name, path);
  if (fault) refuse('path', fault);
}

/** Refuses a change to one page after which the site would not hold together. */
export function requireWhole(
  name: string,
  after: Content,
  before: Content,
): void {
  const [was, is] = [pageNamed(before, name), pageNamed(after, name)];
  if (
    was &&
    isFixed(was) &&
    (is?.path !== was.path || (is.hidden && !was.hidden))
  )
    throw new AppError(
      'invalid',
      `The site needs the page “${was.title}” where it is, so it cannot be moved, hidden or deleted.`,
    );
  if (is && is.path !== was?.path) requireAddress(before, name, is.path);
  if (!was && everyPage(after).length > LIMITS.pages)
    throw new AppError(
      'invalid',
      `The site can have at most ${LIMITS.pages} pages. Delete one first.`,
    );

  const already = strayPrograms(before).map(({ id }) => id);
  const stray = strayPrograms(after).filter(({ id }) => !already.includes(id));
  if (stray.length > 0)
    throw new AppError(
      'invalid',
      `This is the page of ${stray.map((program) => `“${program.name}”`).join(', ')}. An administrator must first give ${stray.length > 1 ? 'those programs' : 'that program'} another page.`,
    );
}
