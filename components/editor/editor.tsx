import './editor.css';
import {
  type KeyboardEvent,
  type ReactNode,
  useEffect,
  useLayoutEffect,
  useRef,
  useState,
} from 'react';
import { useUploads } from '@/lib/features/editor/use-uploads';
import {
  type Editing,
  type Setup,
  useView,
} from '@/lib/features/editor/use-view';
import type { PictureKind } from '@/lib/features/pictures/picture';
import { CursorTools } from './cursor-tools';
import { EditorNews } from './editor-news';
import { LetterPicker } from './letter-picker';
import { LinkDialog } from './link-dialog';
import { MainTools } from './main-tools';
import { PictureDialog } from './picture-dialog';
import type { Panel, Tool } from './tools';
import { useRoom } from './use-room';
import { type Labelling, viewProps } from './view-props';

/** What a page adds to the editor. Posts do not load it. */
export interface Extras extends Setup {
  pictures: PictureKind;
  tools: (
    props: Pick<Editing, 'state'> & { onUse: (tool: Tool) => void },
  ) => ReactNode;
  dialog: (props: Editing & { panel: Panel; onClose: () => void }) => ReactNode;
}

export interface EditorProps extends Labelling {
  /** Markdown. */
  content: string;
  autoFocus: boolean;
  extras?: Extras;
  onChange: (content: string) => void;
  onBusy: (uploading: boolean) => void;
}

/** Shows prose as it will look. `ProseField` loads it. */
export function Editor({ content, onChange, ...rest }: EditorProps): ReactNode {
  const editing = useView(content, onChange, rest.extras);
  return editing && <Desk {...editing} {...rest} />;
}

function Desk({
  view,
  state,
  autoFocus,
  extras,
  onBusy,
  labelledBy,
  describedBy,
  invalid,
}: Editing & Omit<EditorProps, 'content' | 'onChange'>): ReactNode {
  const place = useRef<HTMLDivElement>(null);
  const [panel, setPanel] = useState<Panel>();
  const [notes, setNotes] = useState<string[]>([]);

  useLayoutEffect(() => place.current?.replaceChildren(view.dom), [view]);
  useLayoutEffect(() => {
    const listeners = { onOpen: setPanel, onNotes: setNotes };
    view.setProps(viewProps({ labelledBy, describedBy, invalid }, listeners));
  }, [view, labelledBy, describedBy, invalid]);

  const { upload, waiting } = useUploads(view, state, extras?.pictures);
  useRoom(view);

  const busy = waiting > 0;
  useEffect(() => {
    onBusy(busy);
    return () => onBusy(false);
  }, [busy, onBusy]);

  // A dialog must have gone before the text can take the focus.
  const [returns, setReturns] = useState(Number(autoFocus));
  useEffect(() => {
    if (returns > 0) view.focus();
  }, [returns, view]);

  function close(): void {
    setPanel(undefined);
    setReturns(returns + 1);
  }

  function apply({ does }: Tool): void {
    if (typeof does === 'string') {
      if (does === 'letters') view.focus();
      return setPanel(does);
    }
    if (panel === 'more') setPanel(undefined);
    view.focus();
    does(view.state, view.dispatch);
  }

  function closeOnEscape(event: KeyboardEvent): void {
    if (event.key !== 'Escape' || !panel) return;
    event.preventDefault();
    close();
  }

  return (
    <>
      <div className="editor" onKeyDown={closeOnEscape}>
        <div className="editor-dock editor-main">
          <MainTools
            state={state}
            more={panel === 'more'}
            onMore={(more) => setPanel(more ? 'more' : undefined)}
            onUse={apply}
          />
          {panel === 'letters' && (
            <LetterPicker
              state={state}
              onType={(command) => command(view.state, view.dispatch)}
              onClose={close}
            />
          )}
        </div>
        <div ref={place} />
        <div className="editor-dock editor-at-hand">
          <EditorNews
            upload={
              panel === 'picture' ? { ...upload, pending: undefined } : upload
            }
            waiting={waiting}
            notes={notes}
            onRead={() => {
              setNotes([]);
              view.focus();
            }}
          />
          {!panel && extras?.tools({ state, onUse: apply })}
          {!panel && <CursorTools state={state} onUse={apply} />}
        </div>
      </div>
      {panel && extras?.dialog({ view, state, panel, onClose: close })}
      {panel === 'link' && (
        <LinkDialog view={view} state={state} onClose={close} />
      )}
      {panel === 'picture' && (
        <PictureDialog
          view={view}
          state={state}
          upload={upload}
          onClose={close}
        />
      )}
    </>
  );
}
