import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { lazyPart } from '@/components/ui/lazy-part';
import { Loading } from '@/components/ui/states';
import type { EditorProps } from './editor';
import { EditorFrame } from './editor-frame';

const PageEditor = lazyPart(() => import('./page-editor'));

const Editor = (props: EditorProps): ReactNode => (
  <PageEditor {...props} fallback={<Loading />} />
);

interface PageFieldProps {
  label: string;
  /** The page's body. It changes only when the person changes it. */
  value: string;
  onChange: (body: string) => void;
  error?: string;
  limit?: number;
  /** True while a picture has yet to be uploaded. It is not in the value until then. */
  onBusy?: (uploading: boolean) => void;
}

/** A form's field for a page's words and pieces. */
export function PageField({
  value,
  onBusy,
  ...field
}: PageFieldProps): ReactNode {
  const [busy, setBusy] = useState(false);
  const tellBusy = useEffectEvent((uploading: boolean) => onBusy?.(uploading));
  useEffect(() => {
    if (!busy) return;
    tellBusy(true);
    return () => tellBusy(false);
  }, [busy]);
  return (
    <EditorFrame {...field} content={value} onBusy={setBusy} Editor={Editor} />
  );
}
