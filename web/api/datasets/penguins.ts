import type { FirstHalf } from '#core';

export default {
  species: ['Adelie', 'Chinstrap', 'Gentoo'],
  columns: ['bill length', 'bill depth', 'flipper length', 'body mass'],
  defaults: { species: [0, 2], columns: [0, 1] },
  table: (core: FirstHalf) => core.penguins(),
};
