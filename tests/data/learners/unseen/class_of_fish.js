// A grid of Fish objects, and a list of them sorted for each round.
const fs = require("fs");
const input = fs.readFileSync("/dev/stdin").toString().trim().split("\n");

const dirs = [[-1, 0], [-1, -1], [0, -1], [1, -1], [1, 0], [1, 1], [0, 1], [-1, 1]];

class Fish {
  constructor(num, dir, row, col) {
    this.num = num;
    this.dir = dir;
    this.row = row;
    this.col = col;
  }
}

function inside(row, col) {
  return row >= 0 && col >= 0 && row < 4 && col < 4;
  // bug fish_move: return row >= 0 && col >= 0 && row <= 4 && col <= 4;
}

function moveAll(sea, shark) {
  const order = sea.flat().filter((fish) => fish !== null);
  order.sort((a, b) => a.num - b.num);
  // bug fish_move: order.sort();
  for (const fish of order) {
    for (let i = 0; i < 8; i++) {
      const row = fish.row + dirs[fish.dir][0];
      const col = fish.col + dirs[fish.dir][1];
      if (!inside(row, col) || (row === shark.row && col === shark.col)) {
        fish.dir = (fish.dir + 1) % 8;
        // bug fish_move: fish.dir += 1;
        continue;
      }
      const other = sea[row][col];
      if (other !== null) {
        other.row = fish.row;
        other.col = fish.col;
        // bug fish_move: other.col = col;
      }
      sea[fish.row][fish.col] = other;
      // bug fish_move: sea[fish.row][fish.col] = null;
      sea[row][col] = fish;
      fish.row = row;
      fish.col = col;
      break;
    }
  }
}

function play(origin, row, col) {
  const sea = origin.map((line) => line.map((f) => f && new Fish(f.num, f.dir, f.row, f.col)));
  // bug restore: const sea = origin.map((line) => line.slice());
  const shark = sea[row][col];
  sea[row][col] = null;
  moveAll(sea, shark);
  let best = 0;
  for (let i = 1; i <= 3; i++) {
    const nextRow = row + dirs[shark.dir][0] * i;
    const nextCol = col + dirs[shark.dir][1] * i;
    if (inside(nextRow, nextCol) && sea[nextRow][nextCol]) {
      // bug shark_move: if (inside(nextRow, nextCol)) {
      best = Math.max(best, play(sea, nextRow, nextCol));
      // bug score: best += play(sea, nextRow, nextCol);
    }
  }
  return shark.num + best;
}

const start = input.map((line, row) => {
  const nums = line.trim().split(" ").map(Number);
  return [0, 1, 2, 3].map((col) => new Fish(nums[col * 2], nums[col * 2 + 1] - 1, row, col));
});
console.log(play(start, 0, 0));
