import type { Side, Stage } from './machine';

/** Each stage in a word or two, then as it is told to each side. */
export const STAGE_WORDS: Record<
  Stage,
  { label: string } & Record<Side, string>
> = {
  unsent: {
    label: 'Not sent',
    student: 'Your application is saved, and has not been sent.',
    faculty: '',
  },
  applied: {
    label: 'Applied',
    student:
      'We have your application. You are waiting for the faculty to answer it.',
    faculty: 'The applicant is waiting for the faculty to answer.',
  },
  declined: {
    label: 'Not admitted',
    student: 'You were not admitted this time. You are welcome to apply again.',
    faculty: 'The application was declined.',
  },
  withdrawn: {
    label: 'Withdrawn',
    student:
      'You have withdrawn. You can apply again, and accepted work will still count.',
    faculty: 'The student has withdrawn.',
  },
  writing: {
    label: 'Studying',
    student: 'It is your turn. Hand in your work when it is ready.',
    faculty: 'The faculty are waiting for the student’s work.',
  },
  reading: {
    label: 'Work handed in',
    student: 'We have your work. You are waiting for the faculty to read it.',
    faculty: 'The student is waiting for the faculty to read their work.',
  },
  revising: {
    label: 'Revision asked for',
    student:
      'It is your turn. Read the feedback below, and hand in a revision.',
    faculty: 'The faculty are waiting for a revision.',
  },
  finished: {
    label: 'Work finished',
    student:
      'All your work is accepted. You are waiting for the faculty to issue your certificate.',
    faculty:
      'All the work is accepted. The student is waiting for a certificate.',
  },
  awarded: {
    label: 'Completed',
    student: 'You have completed this program.',
    faculty: 'The certificate has been issued.',
  },
};

/** In place of the words for `awarded`. */
export const ERASED_WORDS: Record<Side, string> = {
  student:
    'You have completed this program. Your certificate was erased, and the faculty can issue another.',
  faculty: 'The certificate was erased. You can issue another.',
};

export const SUSPENDED_WORDS =
  'This person’s account is suspended. They cannot read an answer or hand in work unless an administrator restores it.';
