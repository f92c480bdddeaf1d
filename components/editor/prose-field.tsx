import {
  type ReactNode,
  type Ref,
  useEffect,
  useEffectEvent,
  useImperativeHandle,
  useRef,
  useState,
} from 'react';
import { Field } from '@/components/ui/field';
import { Notice } from '@/components/ui/notice';
import { Failed } from '@/components/ui/states';
import type { ProseValue } from '@/lib/features/editor/mode';
import { useMode } from '@/lib/features/editor/use-mode';
import { EditorFrame } from './editor-frame';
import { ModeChoice } from './mode-choice';
import { useEditorCode } from './use-editor-code';

const MARKS =
  '## Heading, *italic*, **bold**, > quotation, - list, [words](example.org), note[^1]';

interface ProseFieldProps {
  label: string;
  value: ProseValue;
  onChange: (value: ProseValue) => void;
  error?: string;
  limit?: number;
  /** True while a picture in the text has yet to be uploaded. It is not in the value until then. */
  onBusy?: (uploading: boolean) => void;
  ref?: Ref<{ focus: () => void }>;
}

/** A form's field for prose: the editor, or a text box for those who prefer Markdown or plain text. */
export function ProseField({
  label,
  value,
  onChange,
  error,
  limit,
  onBusy,
  ref,
}: ProseFieldProps): ReactNode {
  const { mode, tooIntricate, write, choose } = useMode(value, onChange);
  const { Editor, failed, retry } = useEditorCode(mode === 'editor');
  const [busy, setBusy] = useState(false);
  const box = useRef<HTMLDivElement>(null);

  const tellBusy = useEffectEvent((uploading: boolean) => onBusy?.(uploading));
  useEffect(() => {
    if (!busy) return;
    tellBusy(true);
    return () => tellBusy(false);
  }, [busy]);

  function focus(): void {
    box.current?.querySelector<HTMLElement>('textarea, [data-text]')?.focus();
  }
  useImperativeHandle(ref, () => ({ focus }));

  const field = { label, error, limit };

  return (
    <div ref={box} className="flex min-w-0 flex-col gap-2">
      {mode === 'editor' && !failed ? (
        <EditorFrame
          {...field}
          content={value.content}
          Editor={Editor}
          onChange={write}
          onBusy={setBusy}
        />
      ) : (
        <Field
          as="textarea"
          {...field}
          hint={mode !== 'plain' && MARKS}
          value={value.content}
          onChange={({ target }) => write(target.value)}
        />
      )}
      {mode === 'editor' && failed && (
        <Failed
          message="The editor could not be loaded. You can still type here, and save."
          onRetry={retry}
        />
      )}
      {tooIntricate && (
        <Notice>
          This has too many lines, lists or marks for the editor. Divide it and
          choose the editor again, or choose plain text.
        </Notice>
      )}
      <ModeChoice mode={mode} value={value} disabled={busy} onChoose={choose} />
    </div>
  );
}
