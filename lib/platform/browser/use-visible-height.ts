import { useEffect, useState } from 'react';

/** The height left above an iPhone's keyboard, which CSS cannot see. Undefined when nothing covers the page. */
export function useVisibleHeight(): number | undefined {
  const [height, setHeight] = useState<number>();
  useEffect(() => {
    const viewport = window.visualViewport;
    if (!viewport) return;
    const measure = (): void => {
      // Pinching shrinks the viewport too, and must not move anything.
      const visible = Math.round(viewport.height * viewport.scale);
      const covered = visible < document.documentElement.clientHeight - 1;
      setHeight(covered ? visible : undefined);
      if (covered && viewport.scale === 1) scrollTo(0, 0);
    };
    viewport.addEventListener('resize', measure);
    return () => viewport.removeEventListener('resize', measure);
  }, []);
  return height;
}
