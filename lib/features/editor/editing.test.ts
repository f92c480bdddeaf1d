import { undo } from '@tiptap/pm/history';
import {
  AllSelection,
  type Command,
  EditorState,
  TextSelection,
} from '@tiptap/pm/state';
import { addRule, addTable, toggleList, toggleQuotation } from './blocks';
import { findAll } from './finding';
import { accented } from './letters';
import { removeLink, setLink } from './links';
import { createManuscript } from './manuscript';
import { addNote, deleteNote, leaveNote } from './notes';
import { cuttingOf, insertCutting, renamed, selectedCutting } from './pasting';
import { paragraphsOf } from './plain-text';
import { nodes } from './schema';
import { TYPING } from './typing';
import { indentLines, outdentLines, toggleVerse } from './verse';

/** An editor with no page: its plugins get keys as the browser would give them. */
function open(markdown: string) {
  const { read, write } = createManuscript();
  const view = {
    state: EditorState.create({ doc: read(markdown), plugins: TYPING }),
    dispatch: (tr) => void (view.state = view.state.apply(tr)),
    endOfTextblock: () => view.state.selection.$from.parentOffset === 0,
  };
  const handled = (name: string, ...args) =>
    TYPING.some((plugin) => plugin.props[name]?.call(plugin, view, ...args));
  const startOf = (words: string) => {
    const [{ node, pos }] = findAll(view.state.doc, (it) =>
      it.text?.includes(words),
    );
    return pos + node.text.indexOf(words);
  };
  const select = (from: number, to = from) =>
    editor.run((state, dispatch) => {
      dispatch(
        state.tr.setSelection(TextSelection.create(state.doc, from, to)),
      );
      return true;
    });
  const editor = {
    run(command: Command) {
      expect(command(view.state, view.dispatch)).toBe(true);
      view.state.doc.check();
      return editor;
    },
    after: (words: string) => select(startOf(words) + words.length),
    over: (first: string, last = first) =>
      select(startOf(first), startOf(last) + last.length),
    all() {
      const { tr, doc } = view.state;
      view.dispatch(tr.setSelection(new AllSelection(doc)));
      return editor;
    },
    type(text: string) {
      for (const letter of text) {
        const { from, to } = view.state.selection;
        const key = { '\n': 'Enter', '\b': 'Backspace' }[letter];
        if (key) handled('handleKeyDown', { key });
        else if (!handled('handleTextInput', from, to, letter))
          view.dispatch(view.state.tr.insertText(letter));
      }
      return editor;
    },
    copy: () => selectedCutting(view.state),
    paste(cutting) {
      const { tr, doc } = view.state;
      view.dispatch(insertCutting(tr, renamed(cutting, doc)));
      view.state.doc.check();
      return editor;
    },
    text: () => write(view.state.doc),
  };
  return editor;
}

const blocks = (markdown: string) =>
  cuttingOf(createManuscript().read(markdown).children);

test.each([
  ['G*d is G*d', 'G\\*d is G\\*d'],
  ['1945. Found.\n1977. Printed.', '1945\\. Found.\n\n1977\\. Printed.'],
  ['3. Within.\n70. Forth.\nOn.', '3. Within.\n70. Forth.\n71. On.'],
  ['1. One\n2. Two\n\nAfter', '1. One\n2. Two\n\nAfter'],
  ['3. \bWithin', '3\\. Within'],
  ['007. Bond', '007\\. Bond'],
  ['- a\nb\n\bAfter', '- a\n- b\n\nAfter'],
  ['# Light\n> Said', '## Light\n\n> Said'],
])('typing %j', (keys, markdown) => {
  expect(open('').type(keys).text()).toBe(markdown);
});

test('a new item takes its place in the count, and a typed number stays', () => {
  expect(open('1. a\n2. b\n70. c').after('a').type('\nx').text()).toBe(
    '1. a\n2. x\n3. b\n70. c',
  );
});

test('verse needs only Enter and the indent buttons', () => {
  const editor = open('').run(toggleVerse).type('One\ntwo');
  editor.run(indentLines).run(indentLines).run(outdentLines);
  expect(editor.type('\n\nThree\n\n\nProse\nMore').text()).toBe(
    'One\n    two\n\nThree\n\nProse\n\nMore',
  );
});

test('paragraphs become the lines of verse, and go back', () => {
  const editor = open('a\n\n*b*\n\nc').over('a', 'c').run(toggleVerse);
  expect(editor.text()).toBe('a\n*b*\nc');
  expect(editor.run(toggleVerse).text()).toBe('a\n\n*b*\n\nc');
});

test('a table takes line breaks, and other blocks go under it', () => {
  const editor = open('ab').after('a').run(addTable).type('x\ny').run(addRule);
  expect(editor.text()).toBe('a\n\n| x<br>y | |\n| - | - |\n| | |\n\n---\n\nb');
});

test('a link is added, changed whole and removed', () => {
  const editor = open('See *Thomas* now').over('See', 'Thomas');
  editor.run(setLink('https://a.org/', '')).after('Th');
  expect(editor.run(setLink('https://b.org/', '')).text()).toBe(
    '[See *Thomas*](https://b.org/) now',
  );
  expect(editor.run(removeLink).text()).toBe('See *Thomas* now');
});

describe('footnotes', () => {
  const NOTED = 'One two[^1]\n\n[^1]: Later';

  test('lie in the order of their marks', () => {
    const editor = open(NOTED).after('One').run(addNote).type('Sooner');
    expect(editor.run(leaveNote).type(',').text()).toBe(
      'One[^2], two[^1]\n\n[^2]: Sooner\n\n[^1]: Later',
    );
  });

  test('go with their marks, take their marks with them, and come back by Undo', () => {
    const editor = open('a[^1] b\n\n[^1]: Note\n\n[^x]: Never cited');
    expect(editor.over('a', ' b').type('c').text()).toBe(
      'c\n\n[^x]: Never cited',
    );
    expect(editor.run(undo).after('Note').run(deleteNote).text()).toBe(
      'a b\n\n[^x]: Never cited',
    );
  });

  test('take no name that the text spells out', () => {
    expect(open('[^1]\n\nb').after('b').run(addNote).type('c').text()).toBe(
      '[^1]\n\nb[^2]\n\n[^2]: c',
    );
  });

  test('stay out of a quotation or a list that is made of everything', () => {
    expect(open(NOTED).all().run(toggleQuotation).text()).toBe(`> ${NOTED}`);
    expect(open(NOTED).all().run(toggleList(nodes.bullets)).text()).toBe(
      `- ${NOTED}`,
    );
  });

  test('are copied with their marks, into a text that has its own', () => {
    const cutting = open('a[^1] b\n\nc\n\n[^1]: *Copied*')
      .over('a', ' b')
      .copy();
    expect(open(NOTED).after('One ').paste(cutting).text()).toBe(
      'One a[^2] btwo[^1]\n\n[^2]: *Copied*\n\n[^1]: Later',
    );
  });

  test('give only their words when those are copied', () => {
    const editor = open(NOTED);
    const cutting = editor.over('Late').copy();
    expect(editor.after('One ').paste(cutting).text()).toBe(
      'One Latetwo[^1]\n\n[^1]: Later',
    );
  });
});

test('all of a text can be copied, and pasted over another or over itself', () => {
  const text =
    '## a[^1]\n\n3. b\n70. c\n\n| d |\n| - |\n\n![e](/f "g")\n\n[^1]: h';
  const cutting = open(text).all().copy();
  expect(open('').paste(cutting).text()).toBe(text);
  expect(open(text).all().paste(cutting).text()).toBe(
    text.replaceAll('^1', '^2'),
  );
});

test('pasted plain text keeps its lines, indents, numbers and asterisks', () => {
  const cutting = cuttingOf(paragraphsOf('3. *a*\r\n    b\v70. c\n\n# d'));
  expect(open('').paste(cutting).text()).toBe(
    '3\\. \\*a\\*\n    b\n70\\. c\n\n\\# d',
  );
});

test.each([
  ['## *x*', '| a*x* |\n| - |'],
  ['x\n\ny', '| ax<br>y |\n| - |'],
  ['- x\n- y', '|a|\n|-|\n\n- x\n- y'],
])('%j pasted in a cell loses nothing', (pasted, markdown) => {
  expect(open('|a|\n|-|').after('a').paste(blocks(pasted)).text()).toBe(
    markdown,
  );
});

test('Greek marks compose in whatever order they are pressed', () => {
  const [rough, acute, circumflex, iota] = '\u0314\u0301\u0342\u0345';
  expect([iota, acute, rough].reduce(accented, 'ω')).toBe('ᾥ');
  expect([circumflex, iota].reduce(accented, 'ᾥ')).toBe('ὧ');
});
