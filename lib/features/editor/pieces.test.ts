import { history, undo } from '@tiptap/pm/history';
import {
  type Command,
  EditorState,
  NodeSelection,
  TextSelection,
} from '@tiptap/pm/state';
import fc from 'fast-check';
import { SHIPPED } from '@/lib/platform/content/content';
import { checkPageBody } from '@/lib/platform/prose/page/check';
import { forAll } from '@/testing/properties';
import { findAll } from './finding';
import { setLink } from './links';
import { createManuscript } from './manuscript';
import { movePiece, writeBeside } from './moving';
import { PAGE } from './page-dialect';
import { insertCutting, selectedCutting } from './pasting';
import { addPiece, changePiece, removePiece, selectHolder } from './pieces';
import { marks, nodes, paragraphOf, schema } from './schema';

function open(body: string) {
  const { read, write } = createManuscript(PAGE);
  let state = EditorState.create({ doc: read(body), plugins: [history()] });
  const apply = (tr) => void (state = state.apply(tr));
  function select(words: string, whole: boolean) {
    const [{ node, pos }] = findAll(state.doc, (it) =>
      it.text?.includes(words),
    );
    const to = pos + node.text.indexOf(words) + words.length;
    const from = whole ? to - words.length : to;
    apply(state.tr.setSelection(TextSelection.create(state.doc, from, to)));
    return editor;
  }
  const editor = {
    state: () => state,
    after: (words: string) => select(words, false),
    over: (words: string) => select(words, true),
    tap(name: string) {
      const [{ pos }] = findAll(state.doc, ({ attrs }) => attrs.name === name);
      apply(state.tr.setSelection(NodeSelection.create(state.doc, pos)));
      return editor;
    },
    type(text: string) {
      apply(state.tr.insertText(text));
      return editor;
    },
    run(...commands: Command[]) {
      for (const command of commands) expect(command(state, apply)).toBe(true);
      state.doc.check();
      return editor;
    },
    /** Its blocks, on one line. */
    saved() {
      expect(checkPageBody(write(state.doc), SHIPPED)).toEqual([]);
      return write(state.doc).replaceAll('\n\n', '¶');
    },
  };
  return editor;
}

const add = (name, settings = {}, words = '') =>
  addPiece({ name, settings }, words);
const [up, down] = [movePiece('up'), movePiece('down')];
const columns = (...texts: string[]) =>
  `<Columns>¶${texts.map((text) => `<Column>¶${text}¶</Column>¶`).join('')}</Columns>`;
const opened = (blocks: string) => open(blocks.replaceAll('¶', '\n\n'));

test('a block is added, set, moved and removed, and Undo takes back each', () => {
  const editor = opened('One¶Two').after('One');
  const books = '<Books shelf="studies" />';
  editor.run(add('Books', { shelf: 'sources' }));
  expect(editor.run(changePiece({ shelf: 'studies' })).saved()).toBe(
    `One¶${books}¶Two`,
  );
  expect(editor.run(down).saved()).toBe(`One¶Two¶${books}`);
  expect(down(editor.state())).toBe(false);
  expect(editor.run(up, up).saved()).toBe(`${books}¶One¶Two`);
  expect(editor.run(removePiece).saved()).toBe('One¶Two');
  expect(editor.run(undo).saved()).toBe(`${books}¶One¶Two`);
  expect(editor.run(undo).saved()).toBe(`One¶${books}¶Two`);
});

test('a piece at the edge of a box moves out of it, but a part stays with its kind', () => {
  const editor = opened(columns('<Glossary />', 'B')).tap('Glossary');
  expect(editor.run(up).saved()).toBe(
    '<Glossary />¶<Columns>¶<Column />¶<Column>¶B¶</Column>¶</Columns>',
  );
  editor.after('B').run(up).type('!');
  expect(editor.saved()).toContain(
    '<Columns>¶<Column>¶B!¶</Column>¶<Column />',
  );
  expect(up(editor.state())).toBe(false);
  expect(editor.run(selectHolder, up).saved()).toMatch(/^<Columns>.*<Glossary/);
});

test('a box of boxes begins with its first part, and goes with its last', () => {
  const editor = open('One').after('One');
  editor.run(add('Column')).type('A').run(add('Column')).type('B');
  expect(editor.saved()).toBe(`One¶${columns('A', 'B')}`);
  editor.run(writeBeside('down')).type('Two');
  expect(editor.after('B').run(removePiece).saved()).toBe(
    `One¶${columns('A')}¶Two`,
  );
  expect(editor.after('A').run(removePiece).saved()).toBe('One¶Two');
});

test('a phrase takes words and gives them back, and is never a link within a link', () => {
  const editor = open('Please write soon').over('write');
  editor.run(add('ContactLink'), changePiece({ subject: 'A "b" & c' }));
  expect(editor.saved()).toBe(
    'Please <ContactLink subject="A &#34;b&#34; &#38; c">write</ContactLink> soon',
  );
  expect(editor.run(removePiece).saved()).toBe('Please write soon');
  expect(editor.run(undo, setLink('/about', '')).saved()).toBe(
    'Please [write](/about) soon',
  );
  editor.after('soon').run(add('Greek', {}, 'ἀμήν'), add('CommunityName'));
  expect(editor.saved()).toMatch(/soon<Greek>ἀμήν<\/Greek><CommunityName \/>$/);
});

test('words copied from a box arrive without it', () => {
  const editor = opened(`${columns('Some words')}¶Here: `).over('words');
  const cutting = selectedCutting(editor.state());
  editor.after('Here:').run((state, dispatch) => {
    dispatch(insertCutting(state.tr, cutting));
    return true;
  });
  expect(editor.saved()).toBe(`${columns('Some words')}¶Here:words`);
});

test('an edit leaves the other blocks of a file as they were wrapped', () => {
  const file =
    'One\n\n{/* Mine */}\n\nA line &amp;\nanother\n\n<Opening>\n  In\n</Opening>';
  expect(open(file).after('One').type('!').saved()).toBe(
    file.replace('One', 'One!').replaceAll('\n\n', '¶'),
  );
});

test('whatever is typed among pieces passes the check, and opens as it was', () => {
  const text = fc
    .string({
      unit: fc.constantFrom(
        ...'aω*_#>-.[]|\\&<{}`"!:',
        ...['import a', 'export b', 'a b', '&amp;', '<Glossary />', '1. a'],
      ),
      minLength: 1,
      maxLength: 4,
    })
    .map((words) => schema.text(words));
  const fact = nodes.fact.create({ name: 'CommunityName', settings: {} });
  const styles = fc.constantFrom(
    [],
    [],
    [marks.strong.create()],
    [marks.phrase.create({ name: 'Greek', settings: {} })],
    [
      marks.linkPhrase.create({
        name: 'ContactLink',
        settings: { subject: '"|{\n&lt;' },
      }),
    ],
  );
  const run = fc
    .tuple(fc.oneof(text, fc.constant(fact)), styles)
    .map(([node, style]) => node.mark(style));
  const some = (each) => fc.array(each, { minLength: 1, maxLength: 3 });
  const paragraph = fc
    .tuple(some(some(run)), fc.boolean())
    .map(([lines, bare]) =>
      paragraphOf(
        lines.flatMap((line) => [nodes.break.create(), ...line]).slice(1),
        bare,
      ),
    );
  const box = some(paragraph).map((blocks) =>
    nodes.box.create({ name: 'Opening', settings: {} }, blocks),
  );
  const look = (doc) =>
    findAll(doc, (it) => it.isTextblock && it.childCount > 0).map(({ node }) =>
      JSON.stringify(node.content),
    );
  forAll(some(fc.oneof(paragraph, box)), (blocks) => {
    const doc = nodes.doc.create(null, blocks);
    const body = createManuscript(PAGE).write(doc);
    expect([body, checkPageBody(body, SHIPPED)]).toEqual([body, []]);
    expect([body, look(createManuscript(PAGE).read(body))]).toEqual([
      body,
      look(doc),
    ]);
  });
});
