'use client';

import { type ReactNode, useState } from 'react';

interface VideoPlayerProps {
  service: string;
  href: string;
  embed: string;
  rel?: string;
}

/** Nothing is fetched from the service, not even a picture, until it is pressed. With no script it is a link. */
export function VideoPlayer({
  service,
  href,
  embed,
  rel = 'ugc nofollow noreferrer',
}: VideoPlayerProps): ReactNode {
  const [playing, setPlaying] = useState(false);
  return (
    <div className="video">
      {playing ? (
        <iframe
          ref={focus}
          src={embed}
          title={`Video on ${service}`}
          allow="autoplay; encrypted-media; fullscreen; picture-in-picture"
        />
      ) : (
        <a
          href={href}
          rel={rel}
          onClick={(event) => {
            if (event.metaKey || event.ctrlKey) return;
            event.preventDefault();
            setPlaying(true);
          }}
        >
          <svg viewBox="0 0 64 64" aria-hidden>
            <circle cx="32" cy="32" r="30" />
            <path d="M26 20v24l19-12z" />
          </svg>
          <strong>Play the video</strong>
          <span>{service} is contacted only when you press.</span>
        </a>
      )}
      <a href={href} rel={rel} className="link">
        {href}
      </a>
    </div>
  );
}

/** The link that had the focus has gone. */
function focus(frame: HTMLIFrameElement | null): void {
  frame?.focus({ preventScroll: true });
}
