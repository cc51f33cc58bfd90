import { css } from 'lit';

export const formStyles = css`
  .form > .row > .field:has(select) { flex: 1 1 9em; }
  .form summary { cursor: pointer; padding: 0.2em 0; }
  .form details .row { gap: 0 1em; }
`;

export const newSeed = (): number => 1 + Math.floor(Math.random() * 99_999);
