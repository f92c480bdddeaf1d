import { type ReactNode, useEffect, useId, useRef, useState } from 'react';
import { ConfirmDialog } from '@/components/ui/confirm-dialog';
import { Notice } from '@/components/ui/notice';
import { type Mode, MODES, type ProseValue } from '@/lib/features/editor/mode';
import { useAction } from '@/lib/platform/http/use-action';
import { isTooIntricate } from '@/lib/platform/prose/bounds';
import { AppError } from '@/lib/shared/errors';

interface ModeChoiceProps {
  mode: Mode;
  value: ProseValue;
  disabled: boolean;
  onChoose: (mode: Mode, value: ProseValue) => void;
}

/** Changes how the text is written. It keeps its look, or the person is asked first. */
export function ModeChoice({
  mode,
  value,
  disabled,
  onChoose,
}: ModeChoiceProps): ReactNode {
  const id = useId();
  const [asking, setAsking] = useState<string>();
  // More may be typed while the code for converting it arrives.
  const latest = useRef({ value, onChoose });
  useEffect(() => {
    latest.current = { value, onChoose };
  });

  const { run, error } = useAction(async (next: Mode) => {
    const markdown = next !== 'plain';
    // Past the bounds, a formatted text is shown as plain already.
    const asItIs =
      markdown === value.markdown ||
      !value.content ||
      (!markdown && isTooIntricate(value.content));
    if (asItIs) return onChoose(next, { ...value, markdown });

    const { toFormatted, toPlain } =
      await import('@/lib/features/editor/conversion');
    const now = latest.current;
    if (markdown) {
      const content = toFormatted(now.value.content);
      if (!isTooIntricate(content))
        return now.onChoose(next, { content, markdown });
      throw new AppError(
        'invalid',
        'This has too many lines to format, so it stays plain text.',
      );
    }
    const { text, lossy } = toPlain(now.value.content);
    if (lossy) setAsking(text);
    else now.onChoose(next, { content: text, markdown });
  });

  return (
    <>
      <div className="flex items-center justify-end gap-2 text-base">
        <label htmlFor={id} className="text-muted">
          Write with
        </label>
        <select
          id={id}
          value={mode}
          disabled={disabled}
          className="min-h-11 rounded-md border border-line bg-surface px-2 disabled:opacity-60"
          onChange={({ target }) => void run(target.value as Mode)}
        >
          {Object.entries(MODES).map(([key, name]) => (
            <option key={key} value={key}>
              {name}
            </option>
          ))}
        </select>
      </div>
      {error && <Notice tone="error">{error.message}</Notice>}
      {asking !== undefined && (
        <ConfirmDialog
          title="Change to plain text?"
          onConfirm={async () =>
            onChoose('plain', { content: asking, markdown: false })
          }
          onClose={() => setAsking(undefined)}
        >
          The words will stay. Pictures, headings, bold, italic and all other
          formatting will be taken out.
        </ConfirmDialog>
      )}
    </>
  );
}
