export default {
  tool: 'Tool',
  modes: { add: 'Add', spray: 'Spray', move: 'Move', erase: 'Erase', relabel: 'Relabel' },
  pointClass: 'Class of new points',
  addClass: 'Add a class',
  clear: 'Clear',
  keys: 'Arrow keys move a cursor, faster with Shift. Enter uses the tool; with Move, it picks a point up and puts it down, and Escape puts it back. Delete erases. Number keys choose the class.',
};
