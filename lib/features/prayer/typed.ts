import { textIn } from '@/lib/platform/http/open-form';

export interface Typed {
  name: string;
  text: string;
  aloud: boolean;
  trap: string;
}

export function typedIn(form: FormData): Typed {
  return {
    name: textIn(form, 'name'),
    text: textIn(form, 'text'),
    aloud: form.has('aloud'),
    trap: textIn(form, 'trap'),
  };
}
