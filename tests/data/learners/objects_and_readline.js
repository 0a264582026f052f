// A grid of numbers and a Map of objects, saved and put back around each branch.
const readline = require("readline");

const DIRS = [null, [-1, 0], [-1, -1], [0, -1], [1, -1], [1, 0], [1, 1], [0, 1], [-1, 1]];
let grid = Array.from({ length: 4 }, () => Array(4).fill(0));
// bug setup: let grid = Array(4).fill(Array(4).fill(0));
let fishes = new Map();
let best = 0;

function moveAll(shark) {
  const ids = [...fishes.keys()].sort((a, b) => a - b);
  // bug fish_move: const ids = [...fishes.keys()].sort();
  ids.forEach((id) => {
    const fish = fishes.get(id);
    while (true) {
      const r = fish.r + DIRS[fish.d][0];
      const c = fish.c + DIRS[fish.d][1];
      if (r < 0 || r > 3 || c < 0 || c > 3 || (r === shark.r && c === shark.c)) {
        // bug fish_move: if (r < 0 || r > 3 || c < 0 || c > 3 || r === shark.r || c === shark.c) {
        fish.d = (fish.d % 8) + 1;
        // bug fish_move: fish.d = (fish.d + 1) % 8;
        // bug fish_move: ;
        continue;
      }
      const other = fishes.get(grid[r][c]);
      if (other) Object.assign(other, { r: fish.r, c: fish.c });
      // bug fish_move: if (other) Object.assign(other, fish);
      // bug fish_move: ;
      grid[fish.r][fish.c] = grid[r][c];
      grid[r][c] = id;
      fish.r = r;
      fish.c = c;
      return;
    }
  });
}

function eat(r, c, total) {
  const id = grid[r][c];
  const shark = { r, c, d: fishes.get(id).d };
  fishes.delete(id);
  // bug setup/shark_move: ;
  grid[r][c] = 0;
  best = Math.max(best, total + id);
  // bug score: best = total + id;
  moveAll(shark);
  for (let k = 1; k < 4; k++) {
    const nr = r + DIRS[shark.d][0] * k;
    const nc = c + DIRS[shark.d][1] * k;
    if (!grid[nr] || !grid[nr][nc]) continue;
    // bug shark_move: if (!grid[nr][nc]) continue;
    // bug shark_move: if (!grid[nr] || !grid[nr][nc]) break;
    const savedGrid = grid.map((row) => row.slice());
    // bug restore: const savedGrid = grid.slice();
    const savedFishes = new Map([...fishes].map(([key, fish]) => [key, { ...fish }]));
    // bug restore: const savedFishes = new Map(fishes);
    eat(nr, nc, total + id);
    // bug shark_move: eat(nc, nr, total + id);
    grid = savedGrid;
    // bug restore: ;
    fishes = savedFishes;
  }
}

let row = 0;
readline
  .createInterface({ input: process.stdin })
  .on("line", (line) => {
    const words = line.trim().split(" ").map(Number);
    // bug setup: const words = line.trim().split(" ");
    for (let c = 0; c < 4; c++) {
      grid[row][c] = words[2 * c];
      fishes.set(words[2 * c], { r: row, c, d: words[2 * c + 1] });
    }
    row++;
  })
  .on("close", () => {
    eat(0, 0, 0);
    console.log(best);
  });
