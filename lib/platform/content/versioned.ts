import type { Content } from './content';

/**
 * The address of a picture that is drawn from the church's name, logo and colour. It changes with them, because
 * browsers keep an icon, and other sites a shared picture, whatever its headers say.
 */
export function versioned({ edits }: Content, path: string): string {
  const id = edits.get('facts/community')?.id;
  return id ? `${path}?v=${id.slice(0, 8)}` : path;
}
