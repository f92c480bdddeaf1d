import type { ComponentProps, ReactNode } from 'react';
import { Link, type LinkProps } from './link';

const LOOKS = {
  primary: 'button-primary',
  secondary: 'button-secondary',
  danger: 'button-danger',
};

interface Look {
  look?: keyof typeof LOOKS;
}

export function buttonClass(look: Look['look'] = 'primary', more = ''): string {
  return `button ${LOOKS[look]} ${more}`.trim();
}

export function Button({
  look,
  className,
  busy,
  onClick,
  ...props
}: ComponentProps<'button'> & Look & { busy?: boolean }): ReactNode {
  return (
    <button
      type="button"
      {...props}
      // A disabled button would drop the keyboard's focus.
      aria-busy={busy}
      onClick={busy ? (event) => event.preventDefault() : onClick}
      className={buttonClass(look, className)}
    />
  );
}

export function ButtonLink({
  look,
  className,
  ...props
}: LinkProps & Look): ReactNode {
  return <Link {...props} className={buttonClass(look, className)} />;
}

export function IconButton({
  label,
  className = '',
  ...props
}: ComponentProps<'button'> & { label: string }): ReactNode {
  return (
    <button
      type="button"
      aria-label={label}
      title={label}
      {...props}
      className={`inline-flex size-11 shrink-0 items-center justify-center rounded-full text-muted hover:bg-tint hover:text-ink ${className}`}
    />
  );
}
