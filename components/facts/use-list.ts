import { useState } from 'react';
import type { ListField, Path } from '@/lib/features/facts/field';
import { blankOf } from '@/lib/features/facts/tidy';
import {
  entriesIn,
  type Entry,
  keyOf,
  listOf,
  UNSAVED,
} from '@/lib/features/facts/values';
import { randomId } from '@/lib/platform/browser/random-id';
import { type ControlProps, useEditing } from './editing';

interface Removed {
  entry: Entry;
  index: number;
  draft: string;
}

interface List {
  entries: Entry[];
  pathOf: (entry: Entry, index: number) => Path;
  /** The last to be removed and not put back. */
  removed?: Removed;
  add: () => void;
  replace: (index: number, entry: Entry) => void;
  move: (entry: Entry, index: number, way: 'up' | 'down') => void;
  remove: (entry: Entry, index: number) => void;
  undo: () => void;
}

/** What can be done to a list. Each act leaves the focus where the next is likely. */
export function useList({
  field,
  path,
  value,
  onChange,
}: ControlProps<ListField>): List {
  const { draft, goTo, onRearranged } = useEditing();
  const [removals, setGone] = useState<Removed[]>([]);
  const gone = removals.filter((each) => each.draft === draft);
  const entries = entriesIn(field, value);
  const removed = gone.at(-1);
  const pathOf = (entry: Entry, index: number): Path => [
    ...path,
    keyOf(field, entry, index),
  ];

  function rearrange(next: Entry[], open: Path, focus?: string): void {
    onChange(listOf(field, next));
    onRearranged();
    goTo(open, [...open, ...(focus ? [focus] : [])].join('.'));
  }

  return {
    entries,
    pathOf,
    removed,
    add() {
      const id = `${UNSAVED}${randomId()}`;
      const entry = { ...(field.ids && { id }), ...blankOf(field.fields) };
      const added = pathOf(entry, entries.length);
      rearrange([...entries, entry], added, field.title);
    },
    replace: (index, entry) =>
      onChange(listOf(field, entries.with(index, entry))),
    move(entry, index, way) {
      const to = index + (way === 'up' ? -1 : 1);
      if (!entries[to]) return;
      const next = entries.toSpliced(index, 1).toSpliced(to, 0, entry);
      rearrange(next, pathOf(entry, to), `(${way})`);
    },
    remove(entry, index) {
      setGone([...gone, { entry, index, draft }]);
      rearrange(entries.toSpliced(index, 1), path, '(undo)');
    },
    undo() {
      if (!removed) return;
      const index = Math.min(removed.index, entries.length);
      setGone(gone.slice(0, -1));
      const next = entries.toSpliced(index, 0, removed.entry);
      rearrange(next, pathOf(removed.entry, index));
    },
  };
}
