import { css } from 'lit';

export const formStyles = css`
  .form > .row > .field:has(select) { flex: 1 1 9em; }
  .form summary { cursor: pointer; padding: 0.2em 0; }
  .form details .row { gap: 0 1em; }
  .form details ul { margin: 0 0 0.3em; padding-left: 1.2em; }
  .form .offer { display: flex; flex-wrap: wrap; align-items: center; justify-content: space-between; gap: 0.2em 0.6em; }
  .form .offer p { flex: 1 1 10em; }
  .form .offer button { font-size: 0.9em; color: var(--accent); border-color: var(--accent); }
`;

export const newSeed = (): number => 1 + Math.floor(Math.random() * 99_999);
