export default {
  name: 'Perceptron Lab',
  tagline: 'One neuron learns a line between two classes. Press Play to watch.',
  pages: { index: 'Lab', lessons: 'Lessons', teacher: 'For teachers' },
  exercise: 'Exercise',
  language: 'Language',
  projector: 'Projector',
  projectorKeys: 'Space plays and pauses, ← and → step, Home goes back to the start.',
};
