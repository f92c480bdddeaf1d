import { type ComponentType, useEffect, useState } from 'react';
import type { EditorProps } from './editor';

let loaded: ComponentType<EditorProps> | undefined;

interface EditorCode {
  Editor?: ComponentType<EditorProps>;
  failed: boolean;
  retry: () => void;
}

/** Unlike `lazyPart`, this tells of a failure, so that a text box can take the editor's place. */
export function useEditorCode(wanted: boolean): EditorCode {
  const [Editor, setEditor] = useState(() => loaded);
  const [failed, setFailed] = useState(false);
  useEffect(() => {
    if (!wanted || Editor || failed) return;
    import('./editor').then(
      (module) => {
        loaded = module.Editor;
        setEditor(() => loaded);
      },
      (error: unknown) => {
        console.warn(error);
        setFailed(true);
      },
    );
  }, [wanted, Editor, failed]);
  return { Editor, failed, retry: () => setFailed(false) };
}
