import byHand from '../../../examples/assignments/by-hand.json' with { type: 'json' };
import firstEdition from '../../../examples/assignments/first-edition.json' with { type: 'json' };
import irisUpdates from '../../../examples/assignments/iris-updates.json' with { type: 'json' };
import learningRate from '../../../examples/assignments/learning-rate.json' with { type: 'json' };
import mistakeBound from '../../../examples/assignments/mistake-bound.json' with { type: 'json' };
import workedExample from '../../../examples/assignments/worked-example.json' with { type: 'json' };
import xor from '../../../examples/assignments/xor.json' with { type: 'json' };

/** The ready assignments, in the order of a course. */
export default { workedExample, byHand, irisUpdates, firstEdition, mistakeBound, xor, learningRate };
