import { Plus, X } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useRef } from 'react';
import { Button } from '@/components/ui/button';
import { Field } from '@/components/ui/field';
import { topicKey, withTyped } from '@/lib/features/blog/topics';
import { useSettled } from '@/lib/platform/browser/use-settled';
import { useApi } from '@/lib/platform/http/use-api';
import { LIMITS } from '@/lib/shared/limits';
import type { Paged } from '@/lib/shared/paging';

const CHIP =
  'inline-flex min-h-11 max-w-full items-center gap-2 rounded-3xl border px-4 text-left text-base leading-snug wrap-anywhere';

interface TopicsFieldProps {
  topics: string[];
  /** What is in the box and has not been added yet. */
  typed: string;
  error?: string;
  onChange: (topics: string[], typed: string) => void;
}

export function TopicsField({
  topics,
  typed,
  error,
  onChange,
}: TopicsFieldProps): ReactNode {
  const group = useRef<HTMLDivElement>(null);
  const q = useSettled(topicKey(typed));
  const { data } = useApi<Paged<string>>(
    `/api/topics?${new URLSearchParams({ q })}`,
  );
  const chosen = topics.map(topicKey);
  const offered = (data?.items ?? []).filter(
    (name) => topics.length < LIMITS.topics && !chosen.includes(topicKey(name)),
  );

  const add = (): void => onChange(withTyped(topics, typed), '');

  function addOnEnter(event: KeyboardEvent): void {
    if (event.key === 'Enter' && !event.nativeEvent.isComposing) add();
  }

  /** A chip that is pressed goes, and would take the focus with it. The box would raise a phone's keyboard. */
  function press(next: string[], rest: string): void {
    onChange(next, rest);
    group.current?.focus({ preventScroll: true });
  }

  return (
    <div
      ref={group}
      role="group"
      aria-label="This post’s topics"
      tabIndex={-1}
      className="flex flex-col gap-3"
    >
      <div className="grid grid-cols-[1fr_auto] items-end gap-2">
        <Field
          label="Topics"
          hint={`Up to ${LIMITS.topics}. Each has a page that lists its posts.`}
          error={error}
          value={typed}
          autoComplete="off"
          enterKeyHint="done"
          onChange={({ target }) => onChange(topics, target.value)}
          onKeyDown={addOnEnter}
        />
        <Button look="secondary" aria-label="Add the topic" onClick={add}>
          Add
        </Button>
      </div>
      <div className="flex flex-wrap gap-2 empty:hidden">
        {topics.map((name) => (
          <button
            key={name}
            type="button"
            aria-label={`Remove ${name}`}
            className={`${CHIP} border-accent bg-tint font-semibold`}
            onClick={() =>
              press(
                topics.filter((other) => other !== name),
                typed,
              )
            }
          >
            <bdi>{name}</bdi>
            <X className="size-4 shrink-0" />
          </button>
        ))}
      </div>
      {offered.length > 0 && (
        <div className="flex flex-wrap items-center gap-2">
          <span className="text-base text-muted">In use:</span>
          {offered.map((name) => (
            <button
              key={name}
              type="button"
              aria-label={`Add ${name}`}
              className={`${CHIP} border-dashed border-edge hover:bg-tint`}
              onClick={() => press([...topics, name], '')}
            >
              <Plus className="size-4 shrink-0" />
              <bdi>{name}</bdi>
            </button>
          ))}
        </div>
      )}
    </div>
  );
}
