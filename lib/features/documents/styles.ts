import { childOf, childrenOf, NOTHING, valueOf, type Xml } from './xml';

/** A style may be based on itself. */
const LONGEST_CHAIN = 10;

/** Settings by name. */
export type Settings = Map<string, Xml>;

export interface Style {
  /** In lower case: its own, and then those of the styles that it is based on. */
  names: string[];
  paragraph: Settings;
  run: Settings;
}

const READ = new Set(
  `b i u strike dstrike vanish vertAlign rFonts color highlight
  ind spacing contextualSpacing numPr outlineLvl jc`
    .split(/\s+/)
    .map((name) => `w:${name}`),
);

/** The settings that matter here, laid over those that were inherited. */
export function overlaid(inherited: Settings, properties: Xml): Settings {
  const settings = new Map(inherited);
  for (const setting of properties.children) {
    if (!READ.has(setting.name)) continue;
    // An indent or a spacing inherits each side that it does not name.
    const before = /^w:(ind|spacing)$/.test(setting.name)
      ? settingOf(settings, setting.name).attributes
      : {};
    settings.set(setting.name, {
      ...setting,
      attributes: { ...before, ...setting.attributes },
      children: setting.children.slice(0, 4),
    });
  }
  return settings;
}

export const settingOf = (settings: Settings, name: string): Xml =>
  settings.get(name) ?? NOTHING;

export const isOn = (settings: Settings, name: string): boolean =>
  settings.has(name) &&
  !/^(0|false|off|none)$/.test(settingOf(settings, name).attributes.val ?? '');

/** Gives what finds a style by its id, with all that it inherits. */
export function styleReader(styles: Xml): (id?: string) => Style {
  const defined = new Map(
    childrenOf(styles, 'w:style').map((each) => [
      each.attributes.styleId,
      each,
    ]),
  );
  const known = new Map<string | undefined, Style>();

  function find(id: string | undefined, steps = 0): Style {
    if (!id || steps > LONGEST_CHAIN)
      return { names: [], paragraph: new Map(), run: new Map() };
    const found = known.get(id);
    if (found) return found;
    const own = defined.get(id) ?? NOTHING;
    const base = find(valueOf(own, 'w:basedOn'), steps + 1);
    // Ids are in the writer's language, but the names of Word's own styles are always English.
    const name = (valueOf(own, 'w:name') ?? id).slice(0, 100).toLowerCase();
    const style = {
      names: [name, ...base.names.slice(0, LONGEST_CHAIN)],
      paragraph: overlaid(base.paragraph, childOf(own, 'w:pPr')),
      run: overlaid(base.run, childOf(own, 'w:rPr')),
    };
    known.set(id, style);
    return style;
  }
  return (id) => find(id);
}
