import lab from '../lab.ts';

const line = {
  title: 'A neuron is a line',
  summary: 'Three numbers are enough to split the plane in two.',
  story:
    'Each dot is a winter morning, when the town’s road was icy or just wet. **Drag the line** until it parts the two, so that the crew knows when to salt.',
  names: { axes: ['Air temperature [°C]', 'Road temperature [°C]'], classes: ['Icy', 'Wet'] },
  text: `That is the whole job of an artificial **neuron**: it sorts things into two kinds, or **classes**, with a line.
    The shading is its answer at every spot, and a ring marks each morning that it gets wrong.

    A neuron has no eyes, so it works with numbers. It is given two measurements, called **features**: here the air’s
    temperature $x_1$ and the road’s $x_2$. It multiplies each by a **weight**, $w_1$ or $w_2$, adds up the results, and adds
    one more number, the **bias** $b$:

    $$z = w_1 x_1 + w_2 x_2 + b$$

    If this **net input** $z$ is zero or more, it answers “wet”: class 1, in blue. If not, it answers “icy”: class 0, in red.
    The line is where $z = 0$, so dragging it changes those three numbers.`,
  raiseBias: {
    text: '**Predict.** The neuron began with $w_1 = {{weight feature=1}}$, $w_2 = {{weight feature=2}}$ and $b = {{bias}}$. What happens if you raise $b$ and leave the weights alone?',
    options: {
      turns: 'The line turns.',
      right: 'The line slides, and the blue region grows.',
      shrinks: 'The line slides, and the blue region shrinks.',
    },
    hints: {
      turns: 'The bias adds the same amount to $z$ at every spot, so it favours no direction. Watch the line below.',
      shrinks: 'Raising $b$ raises $z$ everywhere. Which answer does a higher $z$ lead to?',
    },
    explanation:
      'Every spot’s $z$ rises by the same amount, so those just short of zero cross over to blue. The bias slides the line. To turn it, you need the weights.',
  },
  clouds: {
    intro: `## Be the learning algorithm

      Here is the same neuron, with its three numbers in your hands. Slide them, type new ones, or drag the
      line and watch them change. Point at any spot, or tap it, to see its $z$.`,
    text: 'Find weights and a bias that get every morning right.',
    hints: {
      errors:
        'Points still on the wrong side: {{own errors}}. The blue cloud lies up and to the right, so $z$ should grow with both $x_1$ and $x_2$. What signs must the weights have?',
    },
    explanation:
      'Yours is one of many answers, since any line through the gap will do. Think of the weights as an arrow $(w_1, w_2)$. It stands at a right angle to the line, and points to the blue side.',
  },
  and: {
    intro: `## A neuron can do logic

      Let each input be 0 for “false” or 1 for “true”. There are then only four possible points. The rule AND is true for
      just one of them, where both inputs are true.`,
    text: 'Build AND: make the neuron answer 1 at $(1, 1)$, and 0 at the other three points.',
    hints: {
      errors:
        'Points still wrong: {{own errors}}. Give both inputs the same positive weight. Then choose a negative bias that one input cannot overcome, but two can.',
    },
    explanation: 'Each true input casts a vote, and the bias is set so that it takes both votes to win.',
  },
  or: {
    intro:
      'OR is true when at least one input is. The neuron below still computes AND, so it gets two of the points wrong.',
    text: 'Turn it into OR. You need to change only one number.',
    hints: {
      errors:
        'Points still wrong: {{own errors}}. One vote should now be enough to reach zero, but with no votes $z$ must stay below it. Remember that $z = 0$ counts as class 1.',
    },
    explanation: 'The weights say what counts as evidence. The bias says how much of it is enough.',
  },
  threshold: {
    intro:
      'Biologists say that a nerve cell *fires* when its input reaches a **threshold** $θ$. In those terms, our neuron fires when $w_1 x_1 + w_2 x_2 ≥ θ$.',
    text: 'Before you changed it, the last neuron had $b = {{bias}}$. What was its threshold $θ$?',
    hint: 'Start from $w_1 x_1 + w_2 x_2 + b ≥ 0$, and move $b$ to the other side.',
    hints: { bias: 'That is the bias itself. What happens to its sign when it crosses the $≥$?' },
    explanation:
      'The bias is minus the threshold: $b = -θ$. Keeping it on the left lets us treat it as one more weight, whose input is always 1.',
  },
  shown: {
    raiseBias: [
      'The neuron as it began, with $b = {{bias}}$.',
      'Now $b$ rises. The line slides without turning, and the blue region grows.',
    ],
  },
  closing: `## What you have found

    A neuron is a line with a side. The weights turn it, and the bias slides it. *Learning* means nothing more than
    choosing these numbers, which you have just done by eye. With a thousand features there would be no picture to
    look at, so next we need a rule that does it without eyes.`,
};

const update = {
  title: 'One update',
  summary: 'The whole perceptron rule, small enough to do on paper.',
  story:
    'The road crew has notes on just three mornings. **Drag the line** to get all three right, before a machine has its turn.',
  names: { axes: ['Air temperature [°C]', 'Road temperature [°C]'], classes: ['Icy', 'Wet'] },
  text: `The **perceptron** is a neuron that learns from its mistakes. Show it one point, or **sample**, whose true class is
    $y$. It gives its own answer, $ŷ$. Then it makes an **update**:

    $$w_1 ← w_1 + η (y - ŷ) x_1$$
    $$w_2 ← w_2 + η (y - ŷ) x_2$$
    $$b ← b + η (y - ŷ)$$

    The arrow means “becomes”. The **learning rate** $η$ (eta) sets the size of the step, and here it is {{eta}}.
    Everything hangs on $y - ŷ$. If the answer was right, it is 0, and nothing changes. If the answer was too low, it is
    $+1$, and the point is added to the weights. If too high, it is $-1$, and the point is subtracted.

    Wet is class 1, and icy is class 0. The perceptron visits our three mornings in turn, round and round:

    1. $(1, 2)$, of class 1
    2. $(-1, 2)$, of class 0
    3. $(0, -1)$, of class 0`,
  first: {
    text: 'The weights and the bias start at 0, so $z = 0$ everywhere, and the answer is always 1. That is right for point 1, but wrong for point 2. **Predict** the three numbers after point 2.',
    hint: 'For point 2, $y = 0$ and $ŷ = 1$. Put those into each of the three lines, with $x_1 = -1$ and $x_2 = 2$.',
    hints: {
      added: 'You added the point. The answer was too high, so $y - ŷ = -1$, and the point is subtracted.',
      unmoved: 'That is so after point 1. But point 2 is a mistake, and a mistake moves the weights.',
    },
    explanation:
      'Subtracting a point lowers the net input at that very point, which is just what an answer that was too high calls for.',
  },
  second: {
    intro: `## See the arithmetic

      Press **${lab.short.forward}** once. The figure moves to the first update,
      and writes out its arithmetic.`,
    text: 'Point 3 comes next. Work out its $z$, its $ŷ$ and then the new numbers. Go forward again to compare.',
    hint: 'With the weights from the first update, point 3 has $z = {{netInput update=2}}$. Is the answer right?',
    hints: {
      unmoved: 'Those are the numbers from before. Point 3 has $z = {{netInput update=2}}$, so it is a mistake too.',
      tooFar: 'That is one update too far. Go back one.',
    },
    explanation:
      'Notice that $w_1$ stayed put. This point has $x_1 = 0$, so $w_1$ had no part in the mistake, and takes none of the blame.',
  },
  penalty: {
    intro: `## Why this rule?

      Let us score how bad a mistake is. Write $t = +1$ for class 1, and $t = -1$ for class 0. Then $t z$ is positive for
      a point on its own side of the line, and negative on the wrong side. So a natural penalty is

      $$\\max(0, -t z)$$

      It is zero for a correct point, and grows as a wrong one lies deeper in the other class’s region.`,
    text: 'Now point 1 comes round again, and the last two updates have left it on the wrong side. What is its penalty, just before the third update?',
    hint: 'Work out $z$ for $(1, 2)$ with the numbers from the second update. Its class is 1, so $t = +1$.',
    hints: {
      netInput: 'That is $z$. The penalty is $-t z$, and is never negative.',
      after: 'That is the penalty after the update. Use the numbers from before it.',
    },
    explanation: `For a wrong point the penalty is $-t (w_1 x_1 + w_2 x_2 + b)$. The quickest way to lower it is to move
      $w_1$, $w_2$ and $b$ in proportion to $t x_1$, $t x_2$ and $t$. That is exactly the update. **The rule walks downhill
      on the penalty.** Here one step takes $z$ from {{netInput update=3}} to {{netInput sample=7}}, and all three points
      are right.`,
  },
  textbook: {
    intro: `## One on your own

      The textbook *Neural Network Design* trains on the same three points, but starts from
      $w_1 = {{weight feature=1 epoch=0}}$ and $w_2 = {{weight feature=2 epoch=0}}$. It has no bias, so its line always
      passes through the origin.`,
    text: 'Take each of the three points once, still with $η = {{eta}}$. Where do the weights end? Try it on paper before you step.',
    hint: 'All three points turn out to be mistakes. Add the first, and subtract the other two.',
    hints: {
      first: 'That is after point 1. There are two more to go.',
      second: 'That is after point 2. Point 3 is a mistake as well.',
    },
    explanation:
      'The weights go to ({{weight feature=1 update=1}}, {{weight feature=2 update=1}}), then ({{weight feature=1 update=2}}, {{weight feature=2 update=2}}), then ({{weight feature=1 update=3}}, {{weight feature=2 update=3}}), as in the book.',
  },
  shown: {
    first: [
      'With zero weights there is no line, and everything is blue.',
      'Point 2 should be red. It is subtracted, and a line appears.',
    ],
    second: [
      'After the first update, point 3 is still on the blue side.',
      'It is subtracted too, and the line swings past it.',
    ],
    textbook: [
      'The book’s starting line.',
      'Point 1 is added.',
      'Point 2 is subtracted.',
      'Point 3 is subtracted, and all three are right.',
    ],
  },
  closing: `## What you have found

    The perceptron leaves well alone when it is right, and leans towards the right answer when it is wrong. Each update
    attends to one point only, and may spoil another, as you saw with point 1. It is far from obvious that such a
    short-sighted rule should ever finish. Let us try it on real data.`,
};

const iris = {
  title: 'Iris, and updates are not errors',
  summary: 'A first run on real flowers, and a curve that is easy to misread.',
  story: 'A botanist has measured {{rows}} irises of two species. **Drag the line** to tell them apart.',
  text: `Edgar Anderson measured these flowers in the 1930s, and his table has been the first test of classifiers ever since. It
    lists {{smallestClass}} of the species *setosa* first, and then {{smallestClass}} of *versicolor*. Our features are the
    lengths of a petal and of a sepal, one of the outer parts of the flower.

    Now it is the perceptron’s turn. It cannot see the picture. It starts from tiny random weights, and goes down the table
    from top to bottom. One full pass is called an **epoch**.`,
  predict: {
    text: '**Predict.** In its first epoch the perceptron meets {{rows}} flowers, and makes only {{firstUpdates}} updates. If we stop it there and test it on all the flowers, how many will it get wrong?',
    options: {
      none: 'None, since it has corrected its mistakes.',
      updates: '{{firstUpdates}}, one for each update.',
      right: 'About half of them.',
    },
    hints: {
      none: 'An update helps the flower in hand. What might it do to those already passed? Watch the first epoch below.',
      updates:
        'Those are the updates; the question asks how many are misclassified at the end. Watch the first epoch below, and look at the rings.',
    },
    explanation: `It gets {{firstErrors}} wrong, no better than a coin. Flower {{wrongRow update=1}} is a mistake, and the
      update swings the line so far that *everything* is called setosa. That happens to be right until flower
      {{wrongRow update=2}}, the first versicolor. Its update swings the line back, and now everything is called versicolor.`,
  },
  third: {
    intro: `## Two different counts

      The slider by **${lab.play}** moves a whole epoch at a time. The curve can show either of two things. **${lab.curves.updates}**
      counts the mistakes made *during* an epoch, while the line was still moving. **${lab.curves.errors}** holds the line
      still at the epoch’s *end*, and tests every flower against it.`,
    text: 'Slide to the end of epoch 3. How many flowers are misclassified?',
    hint: `Choose **${lab.curves.errors}** above the curve, or read the sentence below the figure.`,
    hints: {
      updates: 'Those are the updates; the question asks how many are misclassified.',
      end: 'That is how the run ends. Go back to epoch 3.',
    },
    explanation:
      'Only {{epochUpdates epoch=3}} updates, yet {{errors epoch=3}} flowers are wrong. Many books plot the updates and label them “errors”, which makes this classifier look nearly perfect.',
  },
  stop: {
    intro:
      'The perceptron never sees the second curve. It knows that it has finished only when a whole epoch passes without an update. We then say that it has **converged**.',
    text: 'Play the run to its end. In which epoch does it converge?',
    hint: `Look for the first epoch at which the **${lab.curves.updates}** curve is zero.`,
    hints: {
      early:
        'The line is right by the end of that epoch, but it took an update to get there. Find the first epoch with none.',
      last: 'That is only where we stopped. The weights came to rest earlier.',
    },
    explanation:
      'After {{updates}} updates in all, every flower is right. With no mistakes there are no updates, so the line will never move again.',
  },
  shown: {
    predict: [
      'It starts from a random guess.',
      'Update 1: now every flower is called setosa.',
      'Update 2: now every flower is called versicolor.',
      'The epoch ends with {{firstErrors}} flowers wrong, each with a ring.',
    ],
  },
  closing: `## What you have found

    Few updates do not mean few errors. The two counts are sure to agree in just one case: an epoch with no updates has
    tested every point against one and the same line, and found nothing wrong. Whenever you meet a learning curve, ask
    first what it counts.`,
};

const rate = {
  title: 'The start matters; does η?',
  summary: 'Change one thing at a time, and find a dial that does nothing.',
  story: `A gardener wants her irises sorted sooner. **Press ${lab.play}** to watch the line’s steps: would longer ones help?`,
  text: `Before a run begins you have two choices to make: where the weights start, and how large the learning rate $η$ is.
    Good experimenters change one thing at a time, so let us fix the start at zero and think about $η$.

    The run above starts from zero, with $η = {{eta}}$. It takes {{updates}} updates.`,
  predict: {
    text: '**Predict.** With $η = {{tenfoldEta}}$, every step is ten times as long. How many updates will it take then?',
    options: {
      fewer: 'Fewer, because longer steps get there sooner.',
      more: 'More, because longer steps overshoot.',
      right: 'Exactly as many.',
    },
    hints: {
      fewer: 'It sounds reasonable. But try it below, and keep your eye on the line.',
      more: 'That can happen to other rules. Try it below, and keep your eye on the line.',
    },
    explanation: 'Not one more or fewer. The next figure shows why.',
  },
  scaled: {
    intro: 'Try a few rates. Watch the line, the curve, and the weights written under the curve.',
    text: 'With $η = {{eta}}$ the run ends at $w_2 = {{weight feature=2}}$. Where does $w_2$ end with $η = {{tenfoldEta}}$?',
    hint: `Type the new rate into **${lab.eta}**, and read the second weight under the curve.`,
    hints: {
      unchanged: 'The line is unchanged, but the weights are not. Look under the curve.',
      first: 'That is $w_1$. Read the second number in the brackets.',
    },
    explanation: `From a zero start, the weights and the bias are nothing but a sum of steps, and each step has the factor $η$.
      Ten times the rate gives ten times the $z$, with the same sign. The same signs mean the same mistakes, and so the
      same line. (Only where $z$ is exactly 0 on paper can a computer’s rounding tip two runs apart.)`,
  },
  headStart: {
    intro: `## Now change the start

      The rate is back at {{eta}}. Set starting weights, as in the first lesson, and press **${lab.play}** to train from there.
      **${lab.short.reset}** shows your start again.`,
    text: 'Find a start from which the perceptron converges with at most 3 updates.',
    hints: {
      updates:
        'Updates from your start: {{own updates}}. Begin with a line that is already good. Petal length, $x_2$, tells the species apart by itself.',
      converged: 'The run has not converged by its last epoch. Begin closer to a line that separates the species.',
    },
    explanation:
      'Updates from your start: {{own updates}}. A good start saves work, and it also decides which of the many correct lines you end with.',
  },
  slow: {
    intro: `## Both together

      This run starts from $w_1 = {{weight feature=1 epoch=0}}$ and $w_2 = {{weight feature=2 epoch=0}}$, a poor guess that
      calls every flower versicolor.`,
    text: 'Does $η$ matter now? Find a rate at which the run needs more than 50 updates, but still converges.',
    hints: {
      updates:
        'That rate takes {{own updates}} updates. Which would undo a poor start more slowly: long steps, or short ones?',
      converged: 'Those steps are so short that the run is not done after {{epochs}} epochs. Raise the rate a little.',
    },
    explanation:
      'It took {{own updates}} updates. The start is the one part of the weights that $η$ does not scale. Long steps drown it out at once; short ones have to wear it away.',
  },
  shown: {
    predict: [
      'With $η = {{eta}}$: {{updates}} updates.',
      'With $η = {{tenfoldEta}}$: the same {{updates}} updates, and the same line.',
    ],
  },
  closing: `## What you have found

    For the perceptron, $η$ matters only in relation to the size of the start. From zero, it merely rescales the weights.
    Enjoy that while it lasts: for Adaline, later in this course, $η$ decides between success and disaster.

    > **If your book differs.** The first edition of *Python Machine Learning* calls the classes $-1$ and $+1$, which doubles
    every step. With $η = {{bookEta}}$ it goes from zero to the weights ({{bookWeight feature=1}}, {{bookWeight feature=2}}) and
    the bias {{bookBias}}. From the poor start above, its rule reaches ({{givenWeight feature=1}}, {{givenWeight feature=2}})
    and {{givenBias}}.`,
};

export default { line, update, iris, rate };
