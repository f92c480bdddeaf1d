import type { Command, EditorState } from '@tiptap/pm/state';
import { type ReactNode, useState } from 'react';
import {
  accented,
  accentLetter,
  ALPHABETS,
  typeLetter,
} from '@/lib/features/editor/letters';
import { Toolbar } from './toolbar';

interface LetterPickerProps {
  state: EditorState;
  /** It leaves the focus where it is, for the next letter. */
  onType: (command: Command) => void;
  onClose: () => void;
}

export function LetterPicker({
  state,
  onType,
  onClose,
}: LetterPickerProps): ReactNode {
  const [alphabet, setAlphabet] = useState(ALPHABETS[0]);
  const [capitals, setCapitals] = useState(false);
  const { lang, letters, accents } = alphabet;
  const shown = new Set(
    letters.map((letter) => (capitals ? letter.toUpperCase() : letter)),
  );
  return (
    <div className="editor-panel">
      <Toolbar label="Alphabet" className="editor-alphabets">
        {ALPHABETS.map((each) => (
          <button
            key={each.name}
            type="button"
            aria-pressed={each === alphabet}
            onClick={() => setAlphabet(each)}
          >
            {each.name}
          </button>
        ))}
        <button
          type="button"
          aria-pressed={capitals}
          onClick={() => setCapitals(!capitals)}
        >
          Capitals
        </button>
        <button type="button" className="ms-auto" onClick={onClose}>
          Done
        </button>
      </Toolbar>
      <Toolbar label="Letters" className="editor-letters">
        {[...shown].map((letter) => (
          <button
            key={letter}
            type="button"
            lang={lang}
            onClick={() => onType(typeLetter(letter))}
          >
            {letter}
          </button>
        ))}
        {accents.map(({ name, mark, on }) => (
          <button
            key={name}
            type="button"
            className="text-accent"
            aria-label={name}
            title={`${name}, on the letter before the cursor`}
            aria-disabled={!accentLetter(mark)(state)}
            onClick={() => onType(accentLetter(mark))}
          >
            <span lang={lang}>{accented(on, mark)}</span>
          </button>
        ))}
      </Toolbar>
      <p className="px-2 pb-1 text-sm text-muted">
        The last keys put their mark on the letter before the cursor.
      </p>
    </div>
  );
}
