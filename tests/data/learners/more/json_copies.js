// A grid of numbers and an array of objects, copied through JSON.
const lines = require("fs").readFileSync(0, "utf8").trim().split("\n");

const dy = [0, -1, -1, 0, 1, 1, 1, 0, -1];
const dx = [0, 0, -1, -1, -1, 0, 1, 1, 1];
let max = 0;

function isValid(y, x) {
  return y >= 0 && y < 4 && x >= 0 && x < 4;
}

function moveFishes(map, fishes) {
  for (let i = 1; i < fishes.length; i++) {
    const fish = fishes[i];
    // bug fish_move: const fish = { ...fishes[i] };
    if (fish.eaten) continue;
    let ny = fish.y + dy[fish.dir];
    let nx = fish.x + dx[fish.dir];
    while (!isValid(ny, nx) || map[ny][nx] === -1) {
      // bug fish_move: if (!isValid(ny, nx) || map[ny][nx] === -1) {
      fish.dir = fish.dir === 8 ? 1 : fish.dir + 1;
      ny = fish.y + dy[fish.dir];
      nx = fish.x + dx[fish.dir];
    }
    const target = map[ny][nx];
    if (target > 0) {
      // bug fish_move: if (target > i) {
      fishes[target].y = fish.y;
      fishes[target].x = fish.x;
    }
    map[fish.y][fish.x] = target;
    map[ny][nx] = i;
    fish.y = ny;
    fish.x = nx;
  }
}

function dfs(map, fishes, y, x, sum) {
  const num = map[y][x];
  fishes[num].eaten = true;
  // bug shark_move: fishes[num].isEaten = true;
  map[y][x] = -1;
  max = Math.max(max, sum + num);
  moveFishes(map, fishes);
  for (let step = 1; step <= 3; step++) {
    const ny = y + dy[fishes[num].dir] * step;
    const nx = x + dx[fishes[num].dir] * step;
    if (!isValid(ny, nx) || map[ny][nx] === 0) continue;
    // bug shark_move: if (!isValid(ny, nx) || map[ny][nx] === 0) break;
    const nextMap = JSON.parse(JSON.stringify(map));
    const nextFishes = JSON.parse(JSON.stringify(fishes));
    // bug restore: const nextFishes = [...fishes];
    nextMap[y][x] = 0;
    // bug shark_move: map[y][x] = 0;
    dfs(nextMap, nextFishes, ny, nx, sum + num);
  }
}

const map = [[], [], [], []];
const fishes = new Array(17).fill(null);
for (let y = 0; y < 4; y++) {
  const row = lines[y].trim().split(" ").map(Number);
  // bug setup: const row = lines[y].trim().split(" ");
  for (let x = 0; x < 4; x++) {
    map[y][x] = row[x * 2];
    fishes[row[x * 2]] = { y, x, dir: row[x * 2 + 1], eaten: false };
  }
}
dfs(map, fishes, 0, 0, 0);
console.log(max);
