import lab from '../lab.ts';

const adaline = {
  title: 'Adaline goes downhill',
  summary: 'Measure how wrong you are, and follow the slope. But not too fast.',
  story: `The road crew tries a new machine on three mornings. **Press ${lab.play}**: the circle round each morning shows how far off the machine is.`,
  names: { axes: ['Air temperature [°C]', 'Road temperature [°C]'], classes: ['Icy', 'Wet'] },
  text: `The perceptron hears only “right” or “wrong”. **Adaline**, built by Bernard Widrow and Ted Hoff in 1960, also hears *by how
    much*. It is the same neuron, but it tries to make $z$ itself equal to the class, 0 or 1, and answers 1 from halfway up.
    Its error on a point is $e = y - z$. The mean of the squared errors over all $n$ points is its **loss**:

    $$L = \\frac{1}{n} \\sum e^2$$

    Imagine the loss as a landscape, with one spot for each choice of weights. It has the shape of a bowl. **Gradient descent**
    feels the slope underfoot and takes a step downhill, once in each epoch:

    $$w_1 ← w_1 + \\frac{2 η}{n} \\sum e x_1$$

    The sign $\\sum$ means “add up over all the points”. The same goes for $w_2$ with $x_2$, and for $b$ with 1. Let us try it on
    the three mornings: $(1, 2)$ and $(3, -1)$ are wet, class 1, and $(-1, 0)$ is icy, class 0.`,
  step: {
    text: 'Start from zero, so that every $z$ is 0, and take $η = {{eta}}$. What are the three numbers after one step?',
    hint: 'With $z = 0$, each error is just $y$. Add up $e x_1$ over the three points, and multiply by $2 η / n$. Then do the same with $e x_2$, and with $e$ alone.',
    hints: {
      noTwo: 'That is half the step. The 2 in the formula comes from the slope of a square.',
      noMean: 'You added up the errors, but did not divide by $n = {{rows}}$.',
      uphill: 'That step goes uphill. The error is $y - z$, not $z - y$.',
    },
    explanation:
      'All the points had their say in a single step, and the loss fell from {{stepLoss epoch=1 digits=3}} to {{stepLoss epoch=2 digits=3}}.',
  },
  predict: {
    intro: `## How long a step?

      Here is Adaline on Iris, with a cautious $η = {{eta}}$. The loss does fall, but it crawls. After {{epochs}} epochs it
      is still {{loss digits=2}}, and the bottom of the bowl is at {{leastLoss digits=2}}.`,
    text: '**Predict.** The perceptron was happy with $η = {{fastEta}}$. What will Adaline’s loss do at that rate?',
    options: {
      faster: 'It will reach the bottom within a few epochs.',
      right: 'It will grow, and never stop growing.',
      same: 'It will do the same as now, since $η$ only rescales the weights.',
    },
    hints: {
      faster: 'Up to a point, longer steps do help. But what if a step is wider than the bowl? Try it below.',
      same: 'That held for the perceptron, which uses only the sign of $z$. Adaline uses its size. Try it below.',
    },
    explanation:
      'The step points downhill, but is so long that it crosses the bowl and lands higher on the far side. There the slope is steeper, so the next step is longer still. The run **diverges**.',
  },
  edge: {
    intro:
      'Somewhere between crawling and exploding there is an edge. Hunt for it: take one rate that works and one that does not, and try a rate in between. Keep an eye on the numbers along the curve’s axis.',
    text: 'At what rate does the loss stop falling and begin to grow? Give two significant digits.',
    hint: 'If the curve ends higher than it began, go lower. If it falls, go higher. Typing a rate is more exact than sliding.',
    hints: {
      tooHigh: 'That rate diverges, but so do much smaller ones. Find where it begins.',
      tooLow: 'The loss still falls at that rate. You can go a little higher.',
      justOver: 'Close, but that is already over the edge. Find one more digit.',
    },
    explanation:
      'The edge is at $η = {{etaMax}}$. There, each step lands exactly as high on the far wall as it took off. The steeper the bowl, the lower the edge.',
  },
  shown: {
    step: [
      'From zero, both blue points have an error of 1. The circles show it.',
      'One step, and the circles shrink almost to nothing.',
    ],
    predict: [
      'With $η = {{eta}}$, the loss creeps down.',
      'With $η = {{fastEta}}$, each step overshoots further. Watch the numbers on the curve’s axis.',
    ],
  },
  closing: `## What you have found

    Choose a loss, find its slope, and step downhill: almost every neural network today is trained like that. They all
    inherit Adaline’s dilemma, too. Too small a rate wastes time, and too large a rate destroys the run. When a loss
    explodes, lower $η$ first.`,
};

const standardize = {
  title: 'Standardize',
  summary: 'A change of units turns a narrow valley into a bowl.',
  story: `The gardener measured her irises in centimetres, and Adaline takes ages to settle on them. **Press ${lab.play}**, and watch the line creep.`,
  text: `Why must Adaline take such small steps on Iris? The map with the contours shows its loss landscape. Each spot is a choice of weights,
    each contour joins spots of equal loss, and the star is the bottom.

    It is less a bowl than a long, narrow valley. The steep walls force $η$ below {{etaMax}}, and at that rate the walk along
    the nearly level floor takes ages. The trouble lies in the data: all the lengths are far from zero, so raising a weight
    does almost the same as raising the bias.

    To **standardize** a feature, subtract its mean $μ$, and divide by its standard deviation $σ$, which measures its spread:

    $$x' = \\frac{x - μ}{σ}$$

    Every feature is then centred on 0, with a spread of 1.`,
  predict: {
    text: '**Predict.** The flowers stay the same, and only their units change. What happens to the largest $η$ that is safe?',
    options: { right: 'It rises.', same: 'It stays the same.', lower: 'It falls.' },
    hints: {
      same: 'The slope is made of errors times *inputs*, so the size of the inputs matters. Try it below.',
      lower: 'The inputs become smaller. Does that make the walls steeper, or gentler?',
    },
    explanation: 'Smaller, centred inputs make gentler walls, and gentler walls allow longer steps.',
  },
  quick: {
    intro: `Tick **${lab.standardize}**, and watch the contours. Then make use of the room that you have gained. Adaline counts as converged when its loss is close to the least possible.`,
    text: 'Make Adaline converge within 15 epochs.',
    hints: {
      standardized: `In the narrow valley no rate is that quick. Tick **${lab.standardize}** first.`,
      diverged: 'Even a bowl has an edge, and you are over it. Stay left of the red mark on the slider.',
      slow: 'Not quick enough yet. Go well above the old rate, but stay a little short of the red mark.',
    },
    explanation:
      'It converged in epoch {{own convergedAt}}. In a round bowl, “downhill” points at the bottom. In a valley, it points mostly at the opposite wall.',
  },
  edge: {
    text: 'With the features standardized, above what rate does Adaline diverge?',
    hint: 'The red mark on the slider is the edge, and its value is written above it.',
    hints: { old: `That is the edge for the raw lengths. Tick **${lab.standardize}**, and look again.` },
    explanation: `The edge has moved from {{etaMax}} to {{scaledEdge}}. The valley’s shape has a number too: the **condition number** is
      its sharpest curvature divided by its gentlest, and is 1 for a perfectly round bowl. It has fallen from
      {{conditionNumber}} to {{scaledCondition digits=3}}.`,
  },
  bottom: {
    text: 'Compare the loss at the star, with and without standardizing. Is the bottom itself any different?',
    options: {
      lower: 'It is lower with standardizing.',
      higher: 'It is higher, because information was lost.',
      right: 'It is exactly as low.',
    },
    hints: {
      lower: 'You reach it sooner, but is it lower? Read the note under the map, with the box ticked and unticked.',
      higher: 'Nothing is lost: multiply by $σ$ and add $μ$, and you have the lengths back.',
    },
    explanation:
      'The least loss is {{scaledLoss}} either way. Shifting and stretching the axes turns lines into lines, so the neuron has just the same choices as before.',
  },
  shown: {
    predict: [
      'In centimetres, $η = 0.1$ makes the loss explode.',
      'Standardized, the same rate is safe, and the loss falls.',
    ],
  },
  closing: `## What you have found

    Standardizing does not change where you are going, only how hard it is to get there. It costs almost nothing, so make it
    a habit. And keep $μ$ and $σ$: every new flower must be converted with the same two numbers before the neuron sees it.`,
};

const stochastic = {
  title: 'Batch, stochastic, online',
  summary: 'Many rough steps beat one careful step.',
  story: `A careful gardener checks all {{rows}} irises before each small change to her line. **Press ${lab.play}** to see how far she gets.`,
  text: `So far Adaline has consulted every flower before taking a single step. That is **batch** gradient descent. With a million
    samples, it would be a great deal of reading for one step.

    **Stochastic** gradient descent, or SGD, is impatient. It shuffles the samples, and steps after each one, as if that sample
    were all the data there is:

    $$w_1 ← w_1 + 2 η e x_1$$

    One sample gives only a rough idea of the slope, so some of these steps go the wrong way. For comparison, the figure above is batch
    descent on standardized Iris, with $η = {{eta}}$. After {{epochs}} epochs its loss is {{loss digits=3}}.`,
  predict: {
    text: '**Predict.** Give SGD the same rate and the same {{epochs}} epochs. Where will its loss end?',
    options: {
      same: 'About the same, since it reads the same data equally often.',
      right: 'Far lower.',
      higher: 'Higher, since its steps are rough.',
    },
    hints: {
      same: 'It reads as much, but how often does it *move*? Watch the race below.',
      higher: 'The steps are rough, but they are right on average, and there are many. Watch the race below.',
    },
    explanation: 'The errors of its steps largely cancel, while their progress adds up.',
  },
  race: {
    intro: `## The race

      Between the two extremes lies the **mini-batch**, which steps after each small group of samples. Here the groups hold
      {{batchSize run=2}}. Press **${lab.play}** to race all three: A is batch, B is mini-batch, and C is SGD.`,
    text: 'Each run reads the {{rows}} flowers {{epochs}} times. How many updates does each make in all?',
    labels: ['Batch', 'Mini-batch', 'SGD'],
    hint: 'There is one update for each group. How many groups make up an epoch, and how many epochs are there?',
    hints: {
      oneEpoch: 'Those are the updates in one epoch. There are {{epochs}} epochs.',
      epochs: 'Those are the epochs. Only batch descent makes just one update in each.',
    },
    explanation: `For the same reading, SGD moves {{epochUpdates run=3}} times as often. Its loss goes from {{loss epoch=1 run=3}} in the
      first epoch to {{loss run=3}} in the last. The mini-batch ends at {{loss run=2 digits=3}}, and the batch at {{loss digits=3}}.
      (Batch descent could catch up with a larger rate, but only because this data is small enough to read so often.)`,
  },
  online: {
    intro: `## Learning that never stops

      A rule that needs only one sample at a time does not need to have all the data at the start. It can learn **online**, from
      samples as they arrive, the way a spam filter does.`,
    text: `Press **${lab.editPoints}**, then **${lab.play}**. While it plays, click the figure to add at least 3 points where the neuron does not expect them.`,
    hints: {
      late: `Points that arrived during training: {{own latePoints}}. A point counts only if you add it while the run is playing, so press **${lab.play}** first.`,
    },
    explanation:
      'A surprising point makes the loss jump, and then the line gives way to it. Nothing started again: the neuron carried on from the weights that it had.',
  },
  shown: {
    predict: [
      'Batch descent ends at a loss of {{loss digits=3}}.',
      'SGD, with the same rate and epochs, ends at {{roughLoss digits=3}}.',
    ],
  },
  closing: `## What you have found

    Batch, mini-batch and stochastic descent are one rule, with more or fewer samples to a step. Small groups move sooner, at
    the price of some jitter near the bottom, which a smaller $η$ calms. Large networks are nearly always trained on
    mini-batches.`,
};

const squares = {
  title: 'Least squares is not fewest errors',
  summary: 'Adaline can be led astray by points that it gets right.',
  story: `A gym wants to know which members will stay, and has records of ten. **Press ${lab.play}** to have Adaline draw the line.`,
  names: { axes: ['Visits a month', 'Years as a member'], classes: ['Left', 'Stayed'] },
  text: `We want a classifier that makes few mistakes. But that is not what we asked Adaline for. We asked for the **least squares**: a $z$
    as close as possible to 1 on every blue point, and to 0 on every red one.

    Usually the two wishes agree. Here they do, and Adaline’s line runs neatly between the classes. Now imagine adding a few
    very keen members, who come every other day: blue points far away on the right, deep in the blue region.`,
  predict: {
    text: '**Predict.** The present line would already classify those new points correctly. What happens when Adaline is trained with them?',
    options: {
      stays: 'The line stays where it is.',
      away: 'The line is pushed left, away from them.',
      right: 'The line is pulled right, towards them.',
    },
    hints: {
      stays:
        'The perceptron ignores points that it gets right. But what is Adaline’s error, $y - z$, at a point with a huge $z$?',
      away: 'That would make their $z$ larger still, and Adaline wants it to be 1. Try it below.',
    },
    explanation:
      'Far from the line, $z$ is much more than 1, and Adaline counts that as a large error. To shrink it, it flattens the slope of $z$, and the line drifts towards the newcomers.',
  },
  outliers: {
    intro: `Press **${lab.editPoints}**, choose the blue square, and click to add points. Switch **${lab.rule}** to **${lab.rules.perceptron}** and back to compare the two.`,
    text: 'Add far blue points until Adaline misclassifies something, while the perceptron still gets everything right.',
    hints: {
      kept: `Leave the original points where they are, and only add new ones. **${lab.undo}** brings them back.`,
      perceptron:
        'Now the perceptron fails too. Make sure that your new points are blue, and lie well inside the blue region.',
      adaline: 'Adaline still gets them all right. Add a few more, near the right edge of the figure.',
    },
    explanation:
      'A perfect line exists, and the perceptron finds it. Adaline passes it over, because a line with mistakes has the lower loss. More epochs would not help.',
  },
  cost: {
    text: 'Take two blue points, so $y = 1$ for both. One has $z = 3$, and is classified correctly. The other has $z = 0$, and is misclassified. Which adds more to Adaline’s loss?',
    options: { right: 'The correct one.', wrongSide: 'The misclassified one.', equal: 'They add the same.' },
    hints: {
      wrongSide: 'The loss does not know which side of the line a point is on. Work out $(y - z)^2$ for each.',
      equal: 'One misses its target by more than the other. Work out $(y - z)^2$ for each.',
    },
    explanation: '$(1 - 3)^2$ is more than $(1 - 0)^2$. The squared error punishes a point for being *too right*.',
  },
  shown: {
    predict: [
      'Three new blue points arrive beside the others.',
      'As they move away, the line is pulled after them, and past some of the old ones.',
    ],
  },
  closing: `## What you have found

    A learner does what its loss says, and not what you meant. The number of mistakes has no slope to follow, so we descend on a
    smooth stand-in, and every stand-in has its quirks. Logistic regression and support vector machines are this same neuron,
    with losses that do not mind a point being too right.`,
};

export default { adaline, standardize, stochastic, squares };
