import type { JSX } from '@solidjs/web';

/** A stroked drawing on a 24 by 24 grid, in the text's colour. */
export function Glyph(props: { path: string; size?: string }): JSX.Element {
  return (
    <svg
      viewBox="0 0 24 24"
      width={props.size ?? '1em'}
      height={props.size ?? '1em'}
      fill="none"
      stroke="currentColor"
      stroke-width="2"
      stroke-linecap="round"
      stroke-linejoin="round"
      aria-hidden="true"
    >
      <path d={props.path} />
    </svg>
  );
}
