import { useRef } from 'react';
import { callApi } from '@/lib/platform/http/member-client';
import { type FormState, useForm } from '@/lib/platform/http/use-form';
import { useMember } from '@/lib/platform/identity/use-session';
import { AppError } from '@/lib/shared/errors';
import { validate } from '@/lib/shared/validate';
import { ANNOUNCEMENTS, endOfDay } from './client';
import { sendingSchema, type Words } from './schema';

export interface Draft extends Words {
  to: string;
  banner: boolean;
  lastDay: string;
  /** Takes the place of the form's id, once that has been sent with other words. */
  anew: string;
}

export interface AnnouncementForm extends FormState<Draft> {
  onBusy: (uploading: boolean) => void;
  /** What would be sent. It throws if that is not fit to send. */
  checked: () => Words & { to: string; bannerUntil: string | null };
}

const BLANK: Draft = {
  title: '',
  content: '',
  markdown: true,
  to: 'members',
  banner: false,
  lastDay: '',
  anew: '',
};

export function useAnnouncementForm(onSent: () => unknown): AnnouncementForm {
  const uploading = useRef(false);

  function bodyOf({
    banner,
    lastDay,
    anew,
    ...words
  }: Draft): ReturnType<AnnouncementForm['checked']> {
    if (uploading.current)
      throw new AppError(
        'invalid',
        'A picture has not finished uploading. Please wait for it, or go on without it.',
      );
    validate(sendingSchema, words);
    return { ...words, bannerUntil: banner ? endOfDay(lastDay) : null };
  }

  const form = useForm({
    key: `announcement/${useMember().uid}`,
    initial: BLANK,
    blankAfter: true,
    save: ({ values, id }) =>
      callApi('PUT', `${ANNOUNCEMENTS}/${values.anew || id}`, bodyOf(values)),
    onSaved: onSent,
  });
  return {
    ...form,
    onBusy: (busy) => void (uploading.current = busy),
    checked: () => bodyOf(form.values),
  };
}
