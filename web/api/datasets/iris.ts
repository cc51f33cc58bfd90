import type { FirstHalf } from '#core';

export default {
  species: ['Iris-setosa', 'Iris-versicolor', 'Iris-virginica'],
  columns: ['sepal length', 'sepal width', 'petal length', 'petal width'],
  defaults: { species: [0, 1], columns: [0, 2] },
  // The textbook's figures reach 1 cm beyond the flowers.
  axisMargin: 1,
  table: (core: FirstHalf) => core.iris(),
};
