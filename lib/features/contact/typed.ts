import { textIn } from '@/lib/platform/http/open-form';

export type Typed = Record<'name' | 'email' | 'message' | 'trap', string>;

export function typedIn(form: FormData): Typed {
  return {
    name: textIn(form, 'name'),
    email: textIn(form, 'email'),
    message: textIn(form, 'message'),
    trap: textIn(form, 'trap'),
  };
}
