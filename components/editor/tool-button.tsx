import type { EditorState } from '@tiptap/pm/state';
import type { ReactNode } from 'react';
import type { Tool } from './tools';

interface ToolButtonProps {
  tool: Tool;
  state: EditorState;
  iconOnly?: boolean;
  onUse: (tool: Tool) => void;
}

function shortcutOf(keys: string): string {
  const modifier = /Mac|iP/.test(navigator.platform) ? 'Meta' : 'Control';
  return keys
    .replace('Mod', modifier)
    .replace(/.$/, (key) => key.toUpperCase())
    .replaceAll('-', '+');
}

export function ToolButton({
  tool,
  state,
  iconOnly,
  onUse,
}: ToolButtonProps): ReactNode {
  const { name, Icon, does, isOn, keys, inBar } = tool;
  const shortcut = keys && shortcutOf(keys);
  const tip = shortcut?.replace('Meta', '⌘').replace('Control', 'Ctrl');
  const usable = typeof does === 'string' || does(state);
  return (
    <button
      type="button"
      data-in-bar={inBar}
      aria-label={iconOnly ? name : undefined}
      title={tip ? `${name} (${tip})` : name}
      aria-keyshortcuts={shortcut}
      aria-pressed={isOn?.(state)}
      // A disabled button would drop the keyboard's focus.
      aria-disabled={!usable}
      onClick={() => usable && onUse(tool)}
    >
      {Icon && <Icon aria-hidden />}
      {!iconOnly && name}
    </button>
  );
}
