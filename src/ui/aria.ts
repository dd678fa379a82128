/** ARIA spells a state out, where Solid would write a boolean as a bare attribute or as none. */
export const ariaState = (on: boolean | undefined): 'true' | 'false' | undefined =>
  on === undefined ? undefined : on ? 'true' : 'false';
