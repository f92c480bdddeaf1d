import type { EditorState } from '@tiptap/pm/state';
import { Ellipsis } from 'lucide-react';
import type { ReactNode } from 'react';
import { ToolButton } from './tool-button';
import { Toolbar } from './toolbar';
import { type Tool, TOOLS } from './tools';

interface MainToolsProps {
  state: EditorState;
  more: boolean;
  onMore: (more: boolean) => void;
  onUse: (tool: Tool) => void;
}

/** The bar, and the tools under More. The styles put some in one or the other by the screen's width. */
export function MainTools({
  more,
  onMore,
  ...button
}: MainToolsProps): ReactNode {
  return (
    <>
      <Toolbar label="Formatting" className="editor-bar">
        {TOOLS.filter(({ inBar }) => inBar).map((tool) => (
          <ToolButton
            key={tool.name}
            tool={tool}
            iconOnly={!tool.spelled}
            {...button}
          />
        ))}
        <button
          type="button"
          aria-expanded={more}
          onClick={() => onMore(!more)}
        >
          <Ellipsis aria-hidden className="phone:hidden" />
          More
        </button>
      </Toolbar>
      {more && (
        <Toolbar label="More tools" className="editor-panel editor-more">
          {TOOLS.filter(({ inBar }) => inBar !== 'always').map((tool) => (
            <ToolButton key={tool.name} tool={tool} {...button} />
          ))}
        </Toolbar>
      )}
    </>
  );
}
