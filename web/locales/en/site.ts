export default {
  name: 'Perceptron Lab',
  tagline: 'Watch one neuron learn from its mistakes.',
  firstLesson: 'Start lesson 1',
  pages: { index: 'Lab', lessons: 'Lessons', teacher: 'For teachers' },
  exercise: 'Exercise',
  language: 'Language',
  projector: 'Projector',
  projectorKeys: 'Space plays and pauses, ← and → step, Home goes back to the start.',
};
