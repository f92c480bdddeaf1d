import { useState } from 'react';
import { isTooIntricate } from '@/lib/platform/prose/bounds';
import { type Mode, preferMode, preferredMode, type ProseValue } from './mode';

interface ModeState {
  mode: Mode;
  /** The editor is wanted, but reading this text would stall the browser. */
  tooIntricate: boolean;
  write: (content: string) => void;
  /** With the same text, in the form that the mode needs. */
  choose: (mode: Mode, value: ProseValue) => void;
}

/** Which way a text is being written. A plain one is always plain, and a formatted one follows the preference. */
export function useMode(
  { content, markdown }: ProseValue,
  onChange: (value: ProseValue) => void,
): ModeState {
  const [chosen, setChosen] = useState(preferredMode);
  // A liking for plain text decides only how a new one begins.
  if (chosen === 'plain' && markdown && content) setChosen('editor');
  const wanted = markdown ? chosen : 'plain';

  // What was just typed is not judged, so the editor never closes under someone's hands.
  const [typed, setTyped] = useState<{
    content: string;
    tooIntricate: boolean;
  }>();
  const tooIntricate =
    wanted === 'editor' &&
    (typed?.content === content ? typed.tooIntricate : isTooIntricate(content));
  const mode = tooIntricate ? 'markdown' : wanted;

  return {
    mode,
    tooIntricate,
    write(next) {
      if (wanted === 'editor') setTyped({ content: next, tooIntricate });
      onChange({ content: next, markdown: mode !== 'plain' });
    },
    choose(next, value) {
      preferMode(next);
      setChosen(next);
      setTyped(undefined);
      if (value.content !== content || value.markdown !== markdown)
        onChange(value);
    },
  };
}
