import drawing from '../drawing.ts';
import lab from '../lab.ts';

const margin = {
  title: 'Margin and the mistake bound',
  summary: 'Why the perceptron must finish, and what makes it slow.',
  story: `Two villages of three houses each want a straight street between them. **Press ${lab.play}**, and watch the perceptron look for one.`,
  names: { axes: ['East [km]', 'North [km]'], classes: ['Lower village', 'Upper village'] },
  text: `When some straight line puts every point on its own side, the classes are called **linearly separable**. For such data
    there is a remarkable guarantee: the perceptron *will* find a line that works, after a finite number of updates,
    whatever the order of the points.

    But “finite” could mean ten, or ten million. These six points take {{updates}} updates from a zero start. What
    would make them hard?`,
  predict: {
    text: '**Predict.** Which change could make the perceptron need a hundred times as many updates?',
    options: {
      copies: 'Listing every point a hundred times.',
      right: 'Moving one point very close to the other class.',
      rate: 'Making $η$ a hundred times smaller.',
    },
    hints: {
      copies:
        'Going through a hundred copies of the list is just like a hundred epochs. Once the line is right, they cause no updates.',
      rate: 'Remember the last lesson: from a zero start, $η$ only rescales the weights.',
    },
    explanation: 'What counts is not how many points there are, but how much room they leave for the line.',
  },
  slow: {
    intro: `## Narrow the street

      Picture the widest empty street that runs between the two classes. The figure draws its kerbs as dashed lines. Press
      **${lab.editPoints}** and drag a point, or type its coordinates under **${lab.panels.points}**.`,
    text: 'Make learning slow, yet possible: keep the classes separable, but force more than 100 updates.',
    hints: {
      separable: `Too far: these are no longer two classes that a line can separate. Press **${lab.undo}**, or move the point back a little.`,
      updates:
        'That takes {{own updates}} updates, with a street {{own gap digits=2}} wide. Bring a blue point closer to the line that joins the two outer red ones.',
    },
    explanation:
      'Your street is {{own gap digits=2}} wide, and cost {{own updates}} updates. Each update is a stride as long as a point, so the line keeps jumping over the narrow place where it ought to land.',
  },
  bound: {
    intro: `## Putting a number on it

      The guarantee needs just two lengths. The **radius** $R$ is the length of the longest input. The **margin** $γ$ (gamma)
      is the room that the best possible weights leave to the nearest point. Both count the bias as one more weight, with
      the input 1. From a zero start,

      $$\\text{updates} ≤ (R / γ)^2$$

      Here is the idea. Each update moves the weights at least $γ$ further along the best direction, so after $k$ updates
      they have come at least $k γ$. But because updates happen only on mistakes, they partly cancel, and the weights’
      length is at most $R \\sqrt{k}$. Since $k$ grows faster than $\\sqrt{k}$, this cannot go on for ever.`,
    text: 'The street between the two irises is {{gap}} cm wide, with $R = {{radius}}$ and $γ = {{margin}}$. At most how many updates can the perceptron make?',
    hint: 'Divide $R$ by $γ$, and square the result. The width of the street is not in the formula.',
    hints: {
      unsquared: 'That is $R / γ$. It still has to be squared.',
      updates: 'That is how many it really makes. The question asks how many the formula allows.',
    },
    explanation:
      'The **mistake bound** is {{mistakeBound}}. Notice what the formula leaves out: the number of flowers.',
  },
  promise: {
    text: 'The real run makes only {{updates}} updates. What, then, does the bound tell us?',
    options: {
      exact: 'That the run stopped too early.',
      epochs: 'How many epochs the run should take.',
      right: 'That no order of these flowers, however unlucky, could take more updates than that.',
    },
    hints: {
      exact:
        'Every flower is classified correctly, so the run is complete. Look at the sign in the formula: it is $≤$.',
      epochs: 'The bound counts updates, and one epoch may hold many of them.',
    },
    explanation: 'It is a promise about the worst case, and not a forecast. Most runs do far better.',
  },
  shown: {
    predict: [
      'With room to spare: {{updates}} updates.',
      'One blue point moves up to the red ones. The last sliver of room costs the most.',
    ],
  },
  closing: `## What you have found

    If a line exists, the perceptron finds one, and the narrower the margin, the longer that can take. Halve $γ$, and the
    bound grows fourfold.

    > **If your lecture notes differ.** Many use the classes $-1$ and $+1$, no bias, and an update whenever $t z ≤ 0$. That rule
    takes {{nearUpdates}} updates on the positive point $(-1, -1)$, the negative $(1, 0)$ and the positive $(-1, 1.5)$. Move the
    last to $(-1, 10)$, so that $R$ grows, and it takes {{farUpdates}}.`,
};

const inseparable = {
  title: 'When no line works',
  summary: 'Four points defeat the perceptron. A pocket limits the damage.',
  story: 'A stair light is lit when just one of its two switches is on. **Drag the line**: can you part lit from dark?',
  names: { axes: ['Downstairs switch', 'Upstairs switch'], classes: ['Dark', 'Lit'] },
  text: `You can get three points right, but never the fourth. The light follows the rule XOR, or “exclusive or”, which is true when
    exactly one of its two inputs is true. Its classes sit on opposite corners of a square.

    The guarantee of the last lesson began with an “if”: *if* some line separates the classes. This is the most famous case
    where none does.`,
  predict: {
    text: '**Predict.** What does the perceptron do on XOR, if we let it run for as long as it likes?',
    options: {
      solves: 'It gets all four right in the end.',
      settles: 'It settles on a line that gets three right.',
      right: 'It goes on updating for ever.',
    },
    hints: {
      solves: 'Whatever its weights, a neuron is a line, and no line gets all four.',
      settles: 'That would be sensible. But what does the rule do each time it meets the fourth point?',
    },
    explanation: 'The rule rests only when nothing is wrong. It has no notion of “good enough”.',
  },
  cycle: {
    intro: `Press **${lab.play}**, and watch the curve. On Iris it fell to zero.`,
    text: 'How many updates does the last epoch, number {{epochs}}, make?',
    hint: `Read the height of the **${lab.curves.updates}** curve at its right end.`,
    hints: {
      errors:
        'That is how many points are misclassified at the end. The question asks for the updates during the epoch.',
      total: 'That is the total of all the epochs. The question asks about the last one alone.',
    },
    explanation:
      'Every single point is a mistake when its turn comes. The {{epochUpdates}} updates cancel exactly, so each epoch ends where it began. That is why the line keeps going round.',
  },
  draw: {
    intro: `## Make your own

      Click the figure to add points. The red circle and the blue square above it choose the class, and
      **${drawing.modes.erase}** takes a point away. You can also type points under **${lab.panels.points}**.`,
    text: 'Draw data that no line can separate, with at most 4 points. Can you find a shape that is not XOR’s?',
    hints: {
      classes: 'You need points of both classes. Choose the other class above the figure, and add some.',
      separable: 'A line can still separate these. Try to surround a point of one class with points of the other.',
      rows: 'No line separates these, but you have used {{own rows}} points. Keep those marked with ◇, and erase the rest.',
    },
    explanation:
      'Stretch a rubber band round each class. A line can separate them exactly when the two shapes neither touch nor overlap.',
  },
  pocket: {
    intro: `## Keep the best in your pocket

      Real classes usually overlap a little, as *versicolor* and a third iris, *virginica*, do below. The line never
      settles, so what you get depends on when you happen to stop.

      The **pocket** algorithm is a simple remedy. Train as before, but count the errors after every update. Keep a copy of
      the best weights so far “in your pocket”, and answer with those.`,
    text: `How many flowers are misclassified after {{epochs}} epochs? Read it off, then set **${lab.rule}** to **${lab.rules.pocket}** and read it again.`,
    labels: ['Last weights', 'Pocket'],
    hint: 'With the timeline at its end, read the sentence below the figure, once for each rule.',
    hints: {
      swapped: 'The other way round. The pocket can never be worse than the last weights.',
      updates: 'Those are the updates in the last epoch; the question asks how many are misclassified.',
    },
    explanation:
      'The very same updates give {{errors}} errors or {{pocketErrors}}, depending on which weights you keep. The plain curve jumps about, while the pocket’s can only fall.',
  },
  shown: {
    predict: ['However long it runs, the line keeps going round the same few places.'],
  },
  closing: `## What you have found

    Without a separating line the perceptron never stops, and its latest weights need not be good ones. A pocket rescues
    data that is *nearly* separable. It cannot rescue XOR, where even the best line is poor. That takes a new idea.`,
};

const features = {
  title: 'New features',
  summary: 'If no line fits the data, change the data.',
  story: `The stair light still defeats the neuron. **Press ${lab.play}** to watch it try, and think what clue it lacks.`,
  names: { axes: ['Downstairs switch', 'Upstairs switch'], classes: ['Dark', 'Lit'] },
  text: `A neuron can only weigh its inputs and add them up. But nobody said that the inputs must be the raw measurements. We are
    free to compute a third feature, $x_3$, from the first two, and give it a weight of its own:

    $$z = w_1 x_1 + w_2 x_2 + w_3 x_3 + b$$

    Think of $x_3$ as a height, which lifts each point off the page. If it lifts the right ones, a flat sheet can slide in
    between the classes.`,
  predict: {
    text: '**Predict.** Which third feature makes XOR separable? It helps to work each one out at the four corners.',
    options: { square: '$x_3 = x_1^2$', sum: '$x_3 = x_1 + x_2$', right: '$x_3 = x_1 x_2$' },
    hints: {
      square: 'The square of 0 is 0, and the square of 1 is 1. On these points, that feature is only a copy of $x_1$.',
      sum: 'The neuron can add its inputs already. Weighting their sum does nothing that $w_1$ and $w_2$ could not.',
    },
    explanation:
      'The product is 1 at $(1, 1)$, and 0 at the other corners. It lifts just the point that was in the way.',
  },
  xor: {
    intro: 'The three tick boxes each add a feature. The perceptron trains again as soon as you change one.',
    text: 'Solve XOR with a single extra feature.',
    hints: {
      errors: 'Points still wrong: {{own errors}}. You need a feature that depends on both inputs at once.',
      spare: 'That works, but with {{own extraFeatures}} extra features. One is enough.',
    },
    explanation:
      'It has learned $w_1 = {{solvedWeight feature=1}}$, $w_2 = {{solvedWeight feature=2}}$, $w_3 = {{solvedWeight feature=3}}$ and $b = {{solvedBias}}$. In words: either input is a vote in favour, but both together draw a heavy penalty.',
  },
  ring: {
    intro: `## A class inside a class

      Here one class surrounds the other. Before you tick anything, ask yourself what the inner points have in common.`,
    text: 'Separate the ring from its centre, with at most two extra features.',
    hints: {
      errors:
        'Points still wrong: {{own errors}}. What matters is the distance from the centre. How would Pythagoras write its square?',
      spare: 'That works, but one of your three features is not needed. Which?',
    },
    explanation:
      'The squared distance from the centre is $x_1^2 + x_2^2$. It lifts the points onto a bowl, with the inner class at the bottom. A flat cut through a bowl, seen from above, is an oval.',
  },
  stillFlat: {
    text: 'The boundary is now a curve. What did we change to get it?',
    options: {
      right: 'Only the inputs. The neuron and its rule are the same.',
      rule: 'The update rule, which now bends the line.',
      neurons: 'The number of neurons: each draws a piece of the curve.',
    },
    hints: {
      rule: 'Each weight still moves by $η (y - ŷ)$ times its input. The rule cannot tell that some inputs are squares.',
      neurons: 'There is still only one net input $z$, and one answer.',
    },
    explanation:
      'In the space of all its features, the boundary is as flat as ever. So the guarantee of convergence still holds.',
  },
  shown: {
    predict: ['With $x_1^2$, it still fails.', 'With $x_1 x_2$, the boundary bends, and all four come right.'],
  },
  closing: `## What you have found

    “Not separable” describes the features, and not the problem. The catch is that *you* had to think of the right ones. For
    photographs or speech nobody can, and that is what the layers of a deep network are for: they learn the features,
    and a last neuron, much like this one, draws the line.`,
};

export default { margin, inseparable, features };
