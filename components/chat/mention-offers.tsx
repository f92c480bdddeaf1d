import {
  type ReactNode,
  useEffect,
  useEffectEvent,
  useId,
  useState,
} from 'react';
import { Avatar } from '@/components/ui/avatar';
import { type Box, useMentioning } from '@/lib/features/chat/use-mentioning';
import { ClergyMark } from './clergy-mark';

const STEPS: Record<string, number> = { ArrowDown: 1, ArrowUp: -1 };

/** It takes its keys from the message box itself, so that the box carries none of this until someone types an @. */
export default function MentionOffers({ box }: { box: Box }): ReactNode {
  const { offers, problem, choose, dismiss } = useMentioning(box);
  const [picked, setPicked] = useState<string>();
  const active = offers.find(({ uid }) => uid === picked) ?? offers[0];
  const list = useId();
  const activeId = active && `${list}-${active.uid}`;

  const takeKey = useEffectEvent((event: KeyboardEvent) => {
    const { key, shiftKey, isComposing, keyCode } = event;
    if (!active || shiftKey || isComposing || keyCode === 229) return;
    const step = STEPS[key];
    if (step)
      setPicked(
        offers.at((offers.indexOf(active) + step) % offers.length)?.uid,
      );
    else if (key === 'Enter' || key === 'Tab') choose(active);
    else if (key === 'Escape') dismiss();
    else return;
    event.preventDefault();
    event.stopPropagation();
  });
  useEffect(() => {
    const element = box.current;
    if (!element || !activeId) return;
    const ties = { 'aria-controls': list, 'aria-activedescendant': activeId };
    const onKey = (event: KeyboardEvent): void => takeKey(event);
    for (const tie of Object.entries(ties)) element.setAttribute(...tie);
    element.addEventListener('keydown', onKey);
    document.getElementById(activeId)?.scrollIntoView({ block: 'nearest' });
    return () => {
      for (const name in ties) element.removeAttribute(name);
      element.removeEventListener('keydown', onKey);
    };
  }, [box, list, activeId]);

  if (!active)
    return (
      problem && (
        <p role="status" className="mb-2 text-base text-muted">
          {problem}
        </p>
      )
    );
  return (
    <ul
      id={list}
      role="listbox"
      aria-label="People to mention"
      tabIndex={0}
      className="absolute inset-x-2 bottom-full z-10 mb-1 max-h-[min(30dvh,18rem)] overflow-y-auto card shadow-xl sm:left-16 sm:max-w-md"
      // Taking the focus would close a phone's keyboard.
      onMouseDown={(event) => event.preventDefault()}
    >
      {offers.map((offer) => (
        <li
          key={offer.uid}
          id={`${list}-${offer.uid}`}
          role="option"
          aria-selected={offer === active}
          className="flex min-h-12 cursor-pointer items-center gap-3 border-l-4 border-transparent px-2 py-1 leading-snug hover:bg-tint aria-selected:border-accent aria-selected:bg-tint"
          onClick={() => choose(offer)}
        >
          <Avatar name={offer.name} photo={offer.photo} />
          <bdi className="min-w-0 wrap-anywhere">{offer.name}</bdi>
          <ClergyMark uid={offer.uid} />
        </li>
      ))}
    </ul>
  );
}
