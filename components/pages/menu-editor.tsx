import { ArrowDown, ArrowUp, X } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import { Button, IconButton } from '@/components/ui/button';
import { Checkbox, CONTROL_CLASS, Field } from '@/components/ui/field';
import type { PageRow } from '@/lib/features/pages/schema';
import {
  MENU_NAMES,
  type MenuLink,
  type MenuName,
  mostLinksIn,
} from '@/lib/platform/content/navigation';
import { LIMITS } from '@/lib/shared/limits';
import { excerpt } from '@/lib/shared/text/excerpt';

interface MenuEditorProps {
  menu: MenuName;
  links: MenuLink[];
  pages: PageRow[];
  onChange: (links: MenuLink[]) => void;
}

function noteOn(href: string, page?: PageRow): string {
  if (!page) return `${href}: not shown, as there is no such page`;
  if (page.awaitsFacts)
    return `${href}: not shown until it is set up under Facts`;
  return page.hidden ? `${href}: not shown while the page is hidden` : href;
}

/** One menu's links. Buttons move them, since dragging suits neither an unsteady thumb nor a keyboard. */
export function MenuEditor({
  menu,
  links,
  pages,
  onChange,
}: MenuEditorProps): ReactNode {
  const [chosen, setChosen] = useState('');
  const [said, say] = useState('');
  const summary = useRef<HTMLElement>(null);
  const others = pages.filter(
    ({ path }) => !links.some(({ href }) => href === path),
  );
  const adding = others.find(({ path }) => path === chosen);

  function move(link: MenuLink, from: number, to: number): void {
    if (to < 0 || to >= links.length) return;
    onChange(links.toSpliced(from, 1).toSpliced(to, 0, link));
    say(`${link.label} is now number ${to + 1} of ${links.length}.`);
  }

  function remove({ label }: MenuLink, at: number): void {
    onChange(links.toSpliced(at, 1));
    say(`${label} was taken out.`);
    summary.current?.focus({ preventScroll: true });
  }

  function add(): void {
    if (!adding) return;
    const label = excerpt(adding.title, LIMITS.menuLabel - 1);
    onChange([...links, { label, href: adding.path }]);
    say(`${label} was added at the end.`);
    setChosen('');
  }

  return (
    <details open={menu === 'bar'} className="card px-3 sm:px-5">
      <summary
        ref={summary}
        className="cursor-pointer py-3 text-xl font-semibold"
      >
        {MENU_NAMES[menu]}
      </summary>
      <ol className="divide-y divide-line">
        {links.map((link, at) => (
          <li key={link.href} className="py-3">
            <div className="flex items-center">
              <input
                dir="auto"
                aria-label={`Words for ${link.href}`}
                className={`${CONTROL_CLASS} mr-1 min-w-0`}
                value={link.label}
                onChange={({ target }) =>
                  onChange(links.with(at, { ...link, label: target.value }))
                }
              />
              <IconButton
                label={`Move ${link.label} up`}
                onClick={() => move(link, at, at - 1)}
              >
                <ArrowUp />
              </IconButton>
              <IconButton
                label={`Move ${link.label} down`}
                onClick={() => move(link, at, at + 1)}
              >
                <ArrowDown />
              </IconButton>
              <IconButton
                label={`Take ${link.label} out`}
                onClick={() => remove(link, at)}
              >
                <X />
              </IconButton>
            </div>
            <p className="mt-1 text-base wrap-anywhere text-muted">
              {noteOn(
                link.href,
                pages.find(({ path }) => path === link.href),
              )}
            </p>
            {menu === 'seminary' && (
              <Checkbox
                label="In the members’ menu too"
                checked={link.inMenu !== false}
                onChange={({ target }) =>
                  onChange(links.with(at, { ...link, inMenu: target.checked }))
                }
              />
            )}
          </li>
        ))}
      </ol>
      <p role="status" className="sr-only">
        {said}
      </p>
      {links.length < mostLinksIn(menu) ? (
        <div className="grid grid-cols-[1fr_auto] items-end gap-3 border-t border-line py-4">
          <Field
            as="select"
            label="Add a page"
            value={chosen}
            onChange={({ target }) => setChosen(target.value)}
          >
            <option value="">Choose one</option>
            {others.map(({ path, title }) => (
              <option key={path} value={path}>
                {title}
              </option>
            ))}
          </Field>
          <Button look="secondary" onClick={add}>
            Add
          </Button>
          {adding && (
            <p className="col-span-2 text-base font-semibold">
              It is not in the menu until you press Add.
            </p>
          )}
        </div>
      ) : (
        <p className="pb-4 text-muted">
          This menu is full. Take a link out to add another.
        </p>
      )}
    </details>
  );
}
