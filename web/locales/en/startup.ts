export default {
  name: 'English',
  missing: 'A part of this page could not be loaded. Check the connection.',
  retry: 'Try again',
  tooOld: (browsers: string) => `This browser is too old for Perceptron Lab. Use one of these, or later: ${browsers}.`,
};
