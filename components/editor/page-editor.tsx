import './pieces.css';
import { type ReactNode, useMemo, useState } from 'react';
import { Loaded } from '@/components/ui/states';
import { PAGE } from '@/lib/features/editor/page-dialect';
import { pieceViews } from '@/lib/features/editor/piece-views';
import { useApi } from '@/lib/platform/http/use-api';
import type { Choices } from '@/lib/platform/prose/page/choices';
import { parsePage } from '@/lib/platform/prose/page/parse';
import { Editor, type EditorProps, type Extras } from './editor';
import { PieceDialog } from './piece-dialog';
import { PieceTools } from './piece-tools';
import { UnheldPage } from './unheld-page';

const extrasWith = (choices: Choices): Extras => ({
  dialect: PAGE,
  plugins: [pieceViews(choices)],
  pictures: 'church',
  tools: (props) => <PieceTools {...props} choices={choices} />,
  dialog: (props) => (
    <PieceDialog key={props.panel} {...props} choices={choices} />
  ),
});

/** The editor, with pieces. `PageField` loads it. */
export default function PageEditor(props: EditorProps): ReactNode {
  const { content, onChange } = props;
  const choices = useApi<Choices>('/api/admin/content/choices');
  // What was just typed is not judged, so the editor never closes under someone's hands.
  const [typed, setTyped] = useState<string>();
  const page = useMemo(
    () => (content === typed ? undefined : parsePage(content)),
    [content, typed],
  );
  if (page && page.faults.length > 0)
    return <UnheldPage body={content} page={page} onChange={onChange} />;

  function write(body: string): void {
    setTyped(body);
    onChange(body);
  }
  return (
    <Loaded from={choices}>
      {(data) => (
        <Editor {...props} onChange={write} extras={extrasWith(data)} />
      )}
    </Loaded>
  );
}
