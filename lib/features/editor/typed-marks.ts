import {
  InputRule,
  inputRules,
  textblockTypeInputRule,
  wrappingInputRule,
} from '@tiptap/pm/inputrules';
import { canJoin, findWrapping } from '@tiptap/pm/transform';
import { nodes, numbersOf } from './schema';

/** A number and a full stop start a list at that number, or give it to the item. A year starts none. */
const typedNumber = new InputRule(
  /^(\d{1,9})\. $/,
  (state, match, from, to) => {
    const number = Number(match[1]);
    const $from = state.doc.resolve(from);
    if ($from.parent.type !== nodes.paragraph || match[1] !== String(number))
      return null;
    const tr = state.tr.delete(from, to);

    if ($from.depth > 2 && $from.node(-2).type === nodes.numbers) {
      if ($from.index(-1) > 0) return null;
      const index = $from.index(-2);
      if (index === 0)
        return tr.setNodeAttribute($from.before(-2), 'start', number);
      const counted = numbersOf($from.node(-2))[index - 1] === number - 1;
      const own = counted ? null : number;
      return tr.setNodeAttribute($from.before(-1), 'number', own);
    }

    const range = tr.doc.resolve(from).blockRange();
    const wrapping =
      range && findWrapping(range, nodes.numbers, { start: number });
    if (!wrapping || number > 999) return null;
    tr.wrap(range, wrapping);
    const before = tr.doc.resolve(range.start).nodeBefore;
    const goesOn =
      before?.type === nodes.numbers && numbersOf(before).at(-1) === number - 1;
    return goesOn && canJoin(tr.doc, range.start) ? tr.join(range.start) : tr;
  },
);

/** No rule reads an asterisk, which people type in words such as G*d. */
export const typedMarks = inputRules({
  rules: [
    typedNumber,
    wrappingInputRule(/^[-•] $/, nodes.bullets),
    wrappingInputRule(/^> $/, nodes.quotation),
    textblockTypeInputRule(/^(#{1,3}) $/, nodes.heading, ([, signs]) => ({
      depth: signs === '###' ? 3 : 2,
    })),
  ],
});
