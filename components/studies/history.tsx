import type { ReactNode } from 'react';
import { ActionButton } from '@/components/ui/action-button';
import { Fact, Facts } from '@/components/ui/facts';
import { ButtonRow } from '@/components/ui/form';
import { LocalTime } from '@/components/ui/local-time';
import { Notice } from '@/components/ui/notice';
import type { Answers } from '@/lib/features/studies/enrolment';
import type { EnrolmentView } from '@/lib/features/studies/view';
import { download } from '@/lib/platform/http/download';
import { TypedWork } from './typed-work';

const QUESTIONS: [keyof Answers, string][] = [
  ['fullName', 'Full name'],
  ['place', 'Lives in'],
  ['background', 'Background'],
  ['purpose', 'Reason for applying'],
];

function AnswerList({
  answers,
  open,
}: {
  answers: Answers;
  open: boolean;
}): ReactNode {
  return (
    <details open={open} className="print:hidden">
      <summary className="py-2 link">The application</summary>
      <Facts>
        {QUESTIONS.filter(([name]) => answers[name]).map(([name, label]) => (
          <Fact key={name} label={label}>
            <p className="typed">{answers[name]}</p>
          </Fact>
        ))}
      </Facts>
    </details>
  );
}

/** Every act, newest first. Each is its own dated receipt. */
export function History({
  enrolment,
}: {
  enrolment: EnrolmentView;
}): ReactNode {
  return (
    <ol
      aria-label="What has happened"
      className="flex flex-col gap-5 border-l-2 border-line pl-4"
    >
      {enrolment.entries
        .toReversed()
        .map(
          (
            {
              id,
              at,
              title,
              by,
              message,
              answers,
              file,
              words,
              grade,
              warning,
            },
            index,
          ) => (
            <li
              key={`${at}-${id}`}
              className="flex break-inside-avoid flex-col gap-2"
            >
              <div className="leading-snug">
                <p className="font-semibold">{title}</p>
                <p className="text-base text-muted">
                  <LocalTime at={at} /> · <bdi>{by}</bdi>
                </p>
              </div>
              {grade && (
                <p>
                  Grade: <bdi className="font-semibold">{grade}</bdi>
                </p>
              )}
              {message && (
                <p className="rounded bg-tint px-4 py-3 typed">{message}</p>
              )}
              {answers && (
                <AnswerList
                  answers={answers}
                  open={index === 0 && !enrolment.own}
                />
              )}
              {warning && <Notice>{warning}</Notice>}
              {words !== undefined && (
                <TypedWork
                  path={`/api/enrolments/${enrolment.id}/writing/${id}`}
                  title={title}
                  words={words}
                />
              )}
              {file && words === undefined && (
                <ButtonRow>
                  <ActionButton
                    action={() =>
                      download(
                        `/api/enrolments/${enrolment.id}/files/${id}`,
                        file.name,
                      )
                    }
                  >
                    <span className="min-w-0">
                      Download <bdi>{file.name}</bdi>
                    </span>
                  </ActionButton>
                </ButtonRow>
              )}
            </li>
          ),
        )}
    </ol>
  );
}
