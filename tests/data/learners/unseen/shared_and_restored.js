// Two shared grids, put back after each branch; -1 is empty and 0 is the shark.
const tokens = require("fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);

const dx = [-1, -1, 0, 1, 1, 1, 0, -1];
const dy = [0, -1, -1, -1, 0, 1, 1, 1];
let numbers = [[], [], [], []];
let arrows = [[], [], [], []];
let answer = 0;

const copyOf = (grid) => grid.map((row) => [...row]);
// bug restore: const copyOf = (grid) => [...grid];

function step(n) {
  const x = numbers.findIndex((row) => row.includes(n));
  if (x < 0) return;
  // bug fish_move: if (x <= 0) return;
  const y = numbers[x].indexOf(n);
  for (let k = 0; k < 8; k++) {
    const d = (arrows[x][y] + k) % 8;
    const [nx, ny] = [x + dx[d], y + dy[d]];
    // bug fish_move: const [nx, ny] = [x + dy[d], y + dx[d]];
    if (nx < 0 || nx > 3 || ny < 0 || ny > 3 || numbers[nx][ny] === 0) continue;
    // bug fish_move: if (nx < 0 || nx > 3 || ny < 0 || ny > 3 || numbers[nx][ny] === -1) continue;
    numbers[x][y] = numbers[nx][ny];
    arrows[x][y] = arrows[nx][ny];
    numbers[nx][ny] = n;
    arrows[nx][ny] = d;
    // bug fish_move: arrows[nx][ny] = k;
    return;
  }
}

function solve(x, y, eaten) {
  const d = arrows[x][y];
  eaten += numbers[x][y];
  numbers[x][y] = 0;
  if (eaten > answer) answer = eaten;
  for (let n = 1; n <= 16; n++) step(n);
  numbers[x][y] = -1;
  for (let k = 1; k < 4; k++) {
    const [nx, ny] = [x + dx[d] * k, y + dy[d] * k];
    if (nx < 0 || nx > 3 || ny < 0 || ny > 3) return;
    if (numbers[nx][ny] === -1) continue;
    // bug shark_move: if (numbers[nx][ny] === -1) return;
    const keptNumbers = copyOf(numbers);
    const keptArrows = copyOf(arrows);
    solve(nx, ny, eaten);
    numbers = keptNumbers;
    arrows = keptArrows;
    // bug restore: ;
  }
}

for (let i = 0; i < 16; i++) {
  numbers[i >> 2].push(tokens[2 * i]);
  arrows[i >> 2].push(tokens[2 * i + 1] - 1);
  // bug setup: arrows[i >> 2].push(tokens[i + 1] - 1);
}
solve(0, 0, 0);
console.log(answer);
