import { useEffect } from 'react';

const FILE = /^\/media\/|\.(pdf|xml|ics|jpg|png|webp)$/i;

function openApart({ target }: Event): void {
  const link = target instanceof Element && target.closest('a');
  if (link && !link.download && FILE.test(link.pathname))
    link.target = '_blank';
}

/** The installed app has no Back button, so a file that took the page's place would be a dead end. */
export default function FilesApart(): null {
  useEffect(() => {
    addEventListener('click', openApart, true);
    return () => removeEventListener('click', openApart, true);
  }, []);
  return null;
}
