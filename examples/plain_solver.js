// The usual solution in JavaScript: a copy of the board for each branch.
const DOWN = [-1, -1, 0, 1, 1, 1, 0, -1];
const RIGHT = [0, -1, -1, -1, 0, 1, 1, 1];

/** The next cell that way, or -1 off the board. */
function step(cell, direction) {
  const [row, column] = [Math.floor(cell / 4) + DOWN[direction], (cell % 4) + RIGHT[direction]];
  return row >= 0 && row < 4 && column >= 0 && column < 4 ? 4 * row + column : -1;
}

function eat(before, shark) {
  const sea = before.map((fish, cell) => (cell === shark ? null : fish));
  for (let number = 1; number <= 16; number++) {
    const cell = sea.findIndex((fish) => fish?.number === number);
    if (cell < 0) continue;
    let { direction } = sea[cell];
    while ([-1, shark].includes(step(cell, direction))) direction = (direction + 1) % 8;
    sea[cell] = sea[step(cell, direction)];
    sea[step(cell, direction)] = { number, direction };
  }
  const meal = before[shark];
  let best = 0;
  for (let cell = step(shark, meal.direction); cell >= 0; cell = step(cell, meal.direction)) {
    if (sea[cell]) best = Math.max(best, eat(sea, cell));
  }
  return meal.number + best;
}

const words = require("node:fs").readFileSync("/dev/stdin", "utf8").trim().split(/\s+/).map(Number);
const fish = (_, cell) => ({ number: words[2 * cell], direction: words[2 * cell + 1] - 1 });
console.log(eat(Array.from({ length: 16 }, fish), 0));
