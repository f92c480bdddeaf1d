import type { EditorState } from '@tiptap/pm/state';
import { type ReactNode, useState } from 'react';
import { ToolButton } from './tool-button';
import { Toolbar } from './toolbar';
import type { Tool } from './tools';
import { toolsAtHand } from './tools-at-hand';

interface CursorToolsProps {
  state: EditorState;
  onUse: (tool: Tool) => void;
}

export function CursorTools(button: CursorToolsProps): ReactNode {
  const [all, setAll] = useState(false);
  const tools = toolsAtHand(button.state);
  if (tools.length === 0) return null;
  return (
    <Toolbar label="At the cursor">
      {tools.map((tool) => (
        <ToolButton key={tool.name} tool={tool} {...button} />
      ))}
      {tools.length > 3 && (
        <button type="button" aria-expanded={all} onClick={() => setAll(!all)}>
          {all ? 'Fewer' : 'Other'}
        </button>
      )}
    </Toolbar>
  );
}
