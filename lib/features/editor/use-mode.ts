import { useState } from 'react';
import { isTooIntricate } from '@/lib/platform/prose/bounds';
import { type Mode, preferMode, preferredMode, type ProseValue } from './mode';

/** A text that was put in place of another, where neither a text box nor the editor could undo it. */
interface Replaced {
  before: ProseValue;
  by: ProseValue;
}

interface ModeState {
  mode: Mode;
  /** The editor is wanted, but reading this text would stall the browser. */
  tooIntricate: boolean;
  change: (value: ProseValue) => void;
  /** With the same text in the form that the mode needs. */
  choose: (mode: Mode, value: ProseValue) => void;
  undo?: () => void;
}

const same = (one: ProseValue, other: ProseValue): boolean =>
  one.content === other.content && one.markdown === other.markdown;

/** Which way a text is being written. A plain one is always plain, and a formatted one follows the preference. */
export function useMode(
  value: ProseValue,
  onChange: (value: ProseValue) => void,
): ModeState {
  const [chosen, setChosen] = useState(preferredMode);
  const [known, setKnown] = useState(value);
  const [typed, setTyped] = useState<ProseValue>();
  const [replaced, setReplaced] = useState<Replaced>();
  // It is asked only of a text that has yet to be read, so the editor never closes under someone's hands.
  const [intricate, setIntricate] = useState(() =>
    isTooIntricate(value.content),
  );

  const modeOf = ({ content, markdown }: ProseValue): Mode => {
    if (!markdown) return 'plain';
    return chosen === 'plain' && content ? 'editor' : chosen;
  };
  const wanted = modeOf(value);
  if (chosen === 'plain' && wanted === 'editor') setChosen('editor');

  if (!same(value, known)) {
    setKnown(value);
    setTyped(undefined);
    if (!typed || !same(value, typed)) {
      const unreadable = isTooIntricate(value.content);
      const inHistory =
        wanted === 'editor' && known.markdown && !intricate && !unreadable;
      const differs =
        known.content.trim() && known.content.trim() !== value.content.trim();
      setIntricate(unreadable);
      if (differs && value.content && !inHistory)
        setReplaced({ before: known, by: value });
    }
  }

  function change(next: ProseValue): void {
    setTyped(next);
    onChange(next);
  }

  function put(next: ProseValue): void {
    setReplaced(undefined);
    setIntricate(isTooIntricate(next.content));
    if (!same(next, value)) change(next);
  }

  const tooIntricate = wanted === 'editor' && intricate;
  return {
    mode: tooIntricate ? 'markdown' : wanted,
    tooIntricate,
    change,
    choose(mode, next) {
      preferMode(mode);
      setChosen(mode);
      put(next);
    },
    undo:
      replaced && same(replaced.by, value)
        ? () => put(replaced.before)
        : undefined,
  };
}
