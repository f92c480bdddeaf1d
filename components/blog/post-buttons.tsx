import { type ReactNode, useState } from 'react';
import { ActionButton } from '@/components/ui/action-button';
import { Button } from '@/components/ui/button';
import { Dialog } from '@/components/ui/dialog';
import { ButtonRow } from '@/components/ui/form';
import { lazyPart } from '@/components/ui/lazy-part';
import { Loading } from '@/components/ui/states';
import { spelledOut } from '@/lib/features/blog/local-moment';
import type { Edit } from '@/lib/features/blog/unsaved';
import type { PostFormState } from '@/lib/features/blog/use-post-form';
import { WholePicture } from './post-picture';

const Prose = lazyPart(() => import('@/components/library/cited-prose'));

const WITHDRAWING =
  'Nobody else will be able to read it until you publish it again. It keeps its address and its date. Someone who noted the address of one of its pictures, or of its recording, can still open that.';
const UNSCHEDULING =
  'It will no longer appear by itself. It stays private until you publish it or schedule it again.';

function promiseOf(schedule: Edit['schedule']): string {
  if (!schedule) return 'Submit publishes the post now, for anyone to read.';
  const time = schedule.at ? spelledOut(schedule.at) : 'the time you choose';
  return `Schedule keeps the post private until ${time}, and then publishes it for anyone to read.`;
}

/** The ways to save a post, and to see it first. */
export function PostButtons({ form }: { form: PostFormState }): ReactNode {
  const { values: edit, busy, submit } = form;
  const [previewing, setPreviewing] = useState(false);
  const schedule = edit.published ? null : edit.schedule;
  return (
    <>
      <ButtonRow>
        <Button
          busy={busy}
          onClick={() => submit(schedule ? 'schedule' : 'publish')}
        >
          {schedule ? 'Schedule' : 'Submit'}
        </Button>
        {edit.published || edit.scheduled ? (
          <ActionButton
            // The question closes at once, so that a failure shows in the form.
            action={async () => void submit('draft')}
            question={edit.published ? WITHDRAWING : UNSCHEDULING}
          >
            Make it a draft again
          </ActionButton>
        ) : (
          <Button look="secondary" busy={busy} onClick={() => submit('draft')}>
            Save as a draft
          </Button>
        )}
        <Button look="secondary" onClick={() => setPreviewing(true)}>
          Preview
        </Button>
      </ButtonRow>
      <p className="text-base text-muted">{promiseOf(schedule)}</p>
      {previewing && (
        <Dialog
          title={`Preview: ${edit.title}`}
          width="wide"
          onClose={() => setPreviewing(false)}
        >
          <div className="mx-auto flex max-w-2xl flex-col gap-6">
            <WholePicture post={edit} />
            <Prose
              fallback={<Loading />}
              content={edit.content}
              markdown={edit.markdown}
            />
          </div>
        </Dialog>
      )}
    </>
  );
}
