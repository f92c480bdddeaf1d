import { type ReactNode, useEffect, useRef, useState } from 'react';
import { RecordingField } from '@/components/recordings/recording-field';
import { Button } from '@/components/ui/button';
import { ButtonRow } from '@/components/ui/form';
import { lazyPart } from '@/components/ui/lazy-part';
import { More } from '@/components/ui/more';
import { writingIn } from '@/lib/features/blog/unsaved';
import type { PostFormState } from '@/lib/features/blog/use-post-form';
import { ScheduleField } from './schedule-field';
import { TopicsField } from './topics-field';

const EarlierVersions = lazyPart(() => import('./earlier-versions'));

/** What few posts need. It is folded away unless some of it is set. */
export function PostExtras({ form }: { form: PostFormState }): ReactNode {
  const { values: edit, faults, error } = form;
  const writing = writingIn(edit);
  const isSet = Boolean(
    writing.topics.length || edit.newTopic || edit.recording || edit.schedule,
  );
  // Once drawn it stays, so that folding it does not stop an upload.
  const [drawn, setDrawn] = useState(isSet);
  const [comparing, setComparing] = useState(false);
  const details = useRef<HTMLDetailsElement>(null);
  useEffect(() => {
    if (details.current && (isSet || (error && drawn)))
      details.current.open = true;
  }, [isSet, error, drawn]);

  return (
    <More
      of={`topics, a recording${edit.published ? '' : ', publishing later'}${edit.basedOn === null ? '' : ', earlier versions'}`}
      ref={details}
      onToggle={() => setDrawn(true)}
      className="border-y border-line"
    >
      {drawn && (
        <>
          <TopicsField
            topics={writing.topics}
            typed={edit.newTopic ?? ''}
            error={faults.topics}
            onChange={(topics, newTopic) => form.set({ topics, newTopic })}
          />
          <RecordingField
            value={writing.recording}
            onChange={(recording) => form.set({ recording })}
            onBusy={form.onBusy('recording')}
          />
          {!edit.published && (
            <ScheduleField
              value={edit.schedule ?? null}
              error={faults.publishAt}
              onChange={(schedule) => form.set({ schedule })}
            />
          )}
          {edit.basedOn !== null && (
            <ButtonRow>
              <Button look="secondary" onClick={() => setComparing(true)}>
                Earlier versions
              </Button>
            </ButtonRow>
          )}
        </>
      )}
      {comparing && (
        <EarlierVersions
          id={edit.id}
          current={writing}
          onChoose={(version, news) => {
            setComparing(false);
            form.replace(version, news);
          }}
          onClose={() => setComparing(false)}
        />
      )}
    </More>
  );
}
