import { type Style, settingOf } from './styles';
import { childOf, childrenOf, NOTHING, valueOf, type Xml } from './xml';

const LEVELS = 9;

interface Level {
  start: number;
  format: string;
  /** Such as `%1.%2)`. */
  pattern: string;
  style?: string;
  /** The deepest level, counted from 1, whose items make this one start again. */
  restartsAfter: number;
  legal: boolean;
}

interface List {
  levels: (Level | undefined)[];
  /** Shared by the lists that continue one another. */
  counts: (number | undefined)[];
  /** The levels that start again at this list's first use of them. */
  restarts: Set<number>;
}

export interface Item {
  /** From 1. */
  level: number;
  /** As Word shows it. */
  marker: string;
}

const NUMERALS = Object.entries({
  m: 1000,
  cm: 900,
  d: 500,
  cd: 400,
  c: 100,
  xc: 90,
  l: 50,
  xl: 40,
  x: 10,
  ix: 9,
  v: 5,
  iv: 4,
  i: 1,
});

function roman(number: number): string {
  const [numeral = '', value = 0] =
    NUMERALS.find(([, each]) => each <= number) ?? [];
  return numeral && numeral + roman(number - value);
}

function shown(number: number, format = ''): string {
  if (number < 1 || number > 200) return String(number);
  const letters = format.endsWith('Roman')
    ? roman(number)
    : format.endsWith('Letter')
      ? String.fromCharCode(97 + ((number - 1) % 26)).repeat(
          Math.ceil(number / 26),
        )
      : String(number);
  return format.startsWith('upper') ? letters.toUpperCase() : letters;
}

const countOf = (value: string | undefined, otherwise: number): number =>
  /^\d{1,8}$/.test(value ?? '') ? Number(value) : otherwise;

const depthOf = ({ attributes }: Xml): number =>
  Math.min(countOf(attributes.ilvl, 0), LEVELS - 1);

function levelOf(level: Xml): Level {
  return {
    start: countOf(valueOf(level, 'w:start'), 1),
    format: valueOf(level, 'w:numFmt') ?? 'decimal',
    pattern: (valueOf(level, 'w:lvlText') ?? `%${depthOf(level) + 1}.`).slice(
      0,
      100,
    ),
    style: valueOf(level, 'w:pStyle'),
    restartsAfter: countOf(valueOf(level, 'w:lvlRestart'), LEVELS),
    legal: childOf(level, 'w:isLgl') !== NOTHING,
  };
}

function listsIn(numbering: Xml): Map<string | undefined, List> {
  const definitions = childrenOf(numbering, 'w:abstractNum').map((xml) => {
    const levels: List['levels'] = [];
    for (const level of childrenOf(xml, 'w:lvl'))
      levels[depthOf(level)] = levelOf(level);
    return {
      id: xml.attributes.abstractNumId,
      defines: valueOf(xml, 'w:styleLink'),
      follows: valueOf(xml, 'w:numStyleLink'),
      levels,
      counts: [],
    };
  });
  const byId = new Map(definitions.map((each) => [each.id, each]));
  const byStyle = new Map(definitions.map((each) => [each.defines, each]));

  return new Map(
    childrenOf(numbering, 'w:num').map((num) => {
      const own = byId.get(valueOf(num, 'w:abstractNumId'));
      const definition = own?.follows ? byStyle.get(own.follows) : own;
      const levels = [...(definition?.levels ?? [])];
      const restarts = new Set<number>();
      for (const override of childrenOf(num, 'w:lvlOverride')) {
        const depth = depthOf(override);
        const [replacement] = childrenOf(override, 'w:lvl');
        const level = replacement ? levelOf(replacement) : levels[depth];
        const start = valueOf(override, 'w:startOverride');
        levels[depth] = level && {
          ...level,
          start: countOf(start, level.start),
        };
        if (start) restarts.add(depth);
      }
      return [
        num.attributes.numId,
        { levels, counts: definition?.counts ?? [], restarts },
      ];
    }),
  );
}

/** A file holds no numbers, only rules for counting. Gives what must be asked of each paragraph, in order. */
export function itemCounter(
  numbering: Xml,
): (properties: Xml, style: Style) => Item | null {
  const lists = listsIn(numbering);

  return (properties, style) => {
    const own = childOf(properties, 'w:numPr');
    const inherited = settingOf(style.paragraph, 'w:numPr');
    const list = lists.get(
      valueOf(own, 'w:numId') ?? valueOf(inherited, 'w:numId') ?? '',
    );
    if (!list) return null;
    const { levels, counts, restarts } = list;
    const styleId = valueOf(properties, 'w:pStyle') ?? '';
    const depth = countOf(
      valueOf(own, 'w:ilvl') ?? valueOf(inherited, 'w:ilvl'),
      Math.max(
        0,
        levels.findIndex((each) => each?.style === styleId),
      ),
    );
    const level = levels[depth];
    if (!level) return null;

    const last = restarts.delete(depth) ? undefined : counts[depth];
    counts[depth] = last === undefined ? level.start : last + 1;
    levels.forEach((each, at) => {
      if (at < depth) counts[at] ??= each?.start;
      if (at > depth && each && depth < each.restartsAfter)
        counts[at] = undefined;
    });

    const marker =
      level.format === 'bullet'
        ? '•'
        : level.pattern.replace(/%([1-9])/g, (_, place: string) => {
            const at = Number(place) - 1;
            const format = level.legal ? '' : levels[at]?.format;
            return format === 'none' ? '' : shown(counts[at] ?? 1, format);
          });
    // Word's style List Bullet 2 is a list of its own, set further in.
    const named = /^list (?:bullet|number) (\d)$/.exec(
      style.names[0] ?? '',
    )?.[1];
    return marker.trim()
      ? { level: Math.max(depth + 1, Number(named ?? 0)), marker }
      : null;
  };
}
