import { type ComponentType, type ReactNode, useEffect, useState } from 'react';
import { NOT_LOADED } from '@/lib/shared/errors';
import { Button } from './button';
import { Notice } from './notice';

interface LazyProps {
  /** Stands in until the part has arrived. */
  fallback?: ReactNode;
  /** Also called when the person gives up on a part that did not arrive. Without it, they cannot. */
  onClose?: () => void;
}

/**
 * A component whose code is fetched when it is first drawn. That fails offline, and in a tab left open
 * across a new build. React's `lazy` would then take the page down, with all that was typed in it.
 */
export function lazyPart<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
): ComponentType<Props & LazyProps> {
  let loaded: ComponentType<Props> | undefined;

  return function LazyPart({ fallback, ...props }) {
    const [Part, setPart] = useState(() => loaded);
    const [failed, setFailed] = useState(false);
    useEffect(() => {
      if (Part || failed) return;
      load().then(
        (module) => {
          loaded = module.default;
          setPart(() => loaded);
        },
        (error: unknown) => {
          console.warn(error);
          setFailed(true);
        },
      );
    }, [Part, failed]);

    if (Part) return <Part {...(props as Props)} />;

    return (
      <>
        {fallback}
        {failed && (
          // It floats, because a dialog or a menu has no place of its own in the page.
          <Notice
            tone="error"
            className="fixed inset-x-2 top-2 z-40 mx-auto max-w-2xl shadow-2xl"
            action={
              <div className="flex gap-3">
                <Button onClick={() => setFailed(false)}>Try again</Button>
                {props.onClose && (
                  <Button look="secondary" onClick={props.onClose}>
                    Close
                  </Button>
                )}
              </div>
            }
          >
            {NOT_LOADED}
          </Notice>
        )}
      </>
    );
  };
}
