// The rules as plain loops, which share no code with the product. They take the rows in their given order.

export const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);
export const mean = (numbers) => sum(numbers) / numbers.length;
export const netInput = ({ weights, bias }, x) => sum(x.map((value, j) => value * weights[j])) + bias;

const products = { 'x1*x2': ([a, b]) => a * b, 'x1^2': ([a]) => a * a, 'x2^2': ([, b]) => b * b };

/** From a point in the data's units to the neuron's inputs. */
function encoderOf(trainingPoints, features, standardize) {
  const widen = (point) => [...point, ...features.map((name) => products[name](point))];
  if (!standardize) return widen;
  const rows = trainingPoints.map(widen);
  const means = rows[0].map((_, j) => mean(rows.map((row) => row[j])));
  const sds = means.map((middle, j) => Math.sqrt(mean(rows.map((row) => (row[j] - middle) ** 2))));
  return (point) => widen(point).map((value, j) => sds[j] && (value - means[j]) / sds[j]);
}

/** One entry for the start, and one for each epoch. `high` says which rows are of the neuron's class. */
function trainNeuron(inputs, high, start, { rule, eta, epochs, labels, loss }) {
  const target = (isHigh) => (isHigh ? 1 : labels === '0/1' ? 0 : -1);
  const moved = ({ weights, bias }, step, x) => ({
    weights: weights.map((w, j) => w + step * x[j]),
    bias: bias + step,
  });
  const errorsOf = (model) => inputs.filter((x, i) => netInput(model, x) >= 0 !== high[i]).length;
  const batch = rule === 'adaline-gd' ? inputs.length : 1;
  const adaline = rule.startsWith('adaline');
  const rate = adaline && loss === 'mse' ? (2 * eta) / batch : eta;
  const history = [{ model: start }];
  let [model, pocket] = [start, start];
  const seen = [];
  while (history.length <= epochs) {
    const atEpochStart = model;
    let [updates, squares, lastStep] = [0, 0, undefined];
    for (const [i, x] of inputs.entries()) {
      const z = netInput(batch > 1 ? atEpochStart : model, x);
      const error = target(high[i]) - (adaline ? z : target(z >= 0));
      model = moved(model, rate * error, x);
      if (rule === 'pocket' && errorsOf(model) < errorsOf(pocket)) pocket = model;
      seen.push(model);
      updates += adaline || error !== 0;
      squares += error ** 2;
      lastStep = { z, error };
    }
    const averaged = {
      weights: start.weights.map((_, j) => mean(seen.map(({ weights }) => weights[j]))),
      bias: mean(seen.map(({ bias }) => bias)),
    };
    const answer = { pocket, averaged }[rule] ?? model;
    const criterion = mean(inputs.map((x, i) => Math.max(0, (high[i] ? -1 : 1) * netInput(answer, x))));
    const squaredLoss = loss === 'mse' ? squares / inputs.length : (batch * squares) / (2 * inputs.length);
    history.push({ model: answer, updates: updates / batch, loss: adaline ? squaredLoss : criterion, lastStep });
  }
  return history;
}

/** A run on all rows but the held-back ones. A `null` threshold is the rule's own. */
export function plainModel({ X, y }, { heldBack, features, settings, start, threshold }) {
  const training = [...y.keys()].filter((row) => !heldBack.includes(row));
  const encode = encoderOf(
    training.map((row) => X[row]),
    features,
    settings.standardize,
  );
  const classes = Math.max(...y) + 1;
  const highs = classes === 2 ? [1] : [...Array(classes).keys()];
  const inputs = training.map((row) => encode(X[row]));
  const histories = highs.map((high) =>
    trainNeuron(
      inputs,
      training.map((row) => y[row] === high),
      start,
      settings,
    ),
  );
  const cut = threshold ?? (settings.rule.startsWith('adaline') && settings.labels === '0/1' ? 0.5 : 0);
  const netInputs = (point, epoch) => histories.map((history) => netInput(history[epoch].model, encode(point)));
  const predict = (point, epoch) => {
    const z = netInputs(point, epoch);
    return classes === 2 ? +(z[0] >= cut) : z.indexOf(Math.max(...z));
  };
  const wrong = (rows, epoch) => rows.filter((row) => predict(X[row], epoch) !== y[row]);
  const errors = (neuron, epoch) =>
    training.filter((row) => netInputs(X[row], epoch)[neuron] >= cut !== (y[row] === highs[neuron])).length;
  return { classes, training, heldBack, histories, cut, netInputs, predict, wrong, errors };
}
