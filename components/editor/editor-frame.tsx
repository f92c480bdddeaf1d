import {
  type ComponentType,
  type ReactNode,
  useId,
  useRef,
  useState,
} from 'react';
import { CharacterCount } from '@/components/ui/field';
import { Loading } from '@/components/ui/states';
import type { EditorProps } from './editor';

interface EditorFrameProps extends Pick<
  EditorProps,
  'content' | 'onChange' | 'onBusy'
> {
  label: string;
  error?: string;
  limit?: number;
  /** Missing until its code has arrived. */
  Editor?: ComponentType<EditorProps>;
}

/** Gives the editor the shape of a `Field`, whose label could not point at it. */
export function EditorFrame({
  label,
  error,
  limit,
  Editor,
  ...editor
}: EditorFrameProps): ReactNode {
  const id = useId();
  const frame = useRef<HTMLDivElement>(null);
  const [awaited, setAwaited] = useState(false);
  return (
    <div ref={frame} className="min-w-0">
      <p
        id={`${id}-label`}
        className="font-semibold"
        onClick={() =>
          frame.current?.querySelector<HTMLElement>('[data-text]')?.focus()
        }
      >
        {label}
      </p>
      <div id={`${id}-notes`} className="mb-1.5 text-base">
        {error && <p className="font-semibold text-danger">{error}</p>}
      </div>
      {Editor ? (
        <Editor
          {...editor}
          labelledBy={`${id}-label`}
          describedBy={`${id}-notes`}
          invalid={Boolean(error)}
          autoFocus={awaited}
        />
      ) : (
        <div
          data-text
          tabIndex={0}
          className="min-h-56 rounded-md border border-edge"
          onFocus={() => setAwaited(true)}
          onBlur={({ relatedTarget }) => relatedTarget && setAwaited(false)}
        >
          <Loading />
        </div>
      )}
      {limit && <CharacterCount text={editor.content} limit={limit} />}
    </div>
  );
}
