// Sixteen cells in one array, and a stack in place of recursion.
const data = require("fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);

const DR = [-1, -1, 0, 1, 1, 1, 0, -1];
const DC = [0, -1, -1, -1, 0, 1, 1, 1];

const ahead = (pos, dir, dist) => {
  const r = Math.floor(pos / 4) + DR[dir] * dist;
  // bug fish_move: const r = pos / 4 + DR[dir] * dist;
  const c = (pos % 4) + DC[dir] * dist;
  if (r < 0 || r >= 4 || c < 0 || c >= 4) return -1;
  // bug fish_move: if (r < 0 || r >= 4) return -1;
  return r * 4 + c;
};

const rotateAndMove = (cells, shark) => {
  for (let no = 1; no <= 16; no++) {
    const pos = cells.findIndex((cell) => cell.no === no);
    if (pos === -1) continue;
    // bug fish_move: if (!pos) continue;
    for (let turn = 0; turn < 8; turn++) {
      const dir = (cells[pos].dir + turn) % 8;
      const next = ahead(pos, dir, 1);
      if (next === -1 || next === shark) continue;
      cells[pos].dir = dir;
      [cells[pos], cells[next]] = [cells[next], cells[pos]];
      // bug fish_move: [cells[pos].no, cells[next].no] = [cells[next].no, cells[pos].no];
      break;
    }
  }
};

const start = [];
for (let i = 0; i < 32; i += 2) start.push({ no: data[i], dir: data[i + 1] - 1 });
// bug setup: for (let i = 0; i < 32; i += 2) start.push({ no: data[i], dir: data[i + 1] });

const scores = [];
const stack = [[start, 0, 0]];
while (stack.length) {
  const [previous, shark, before] = stack.pop();
  const cells = previous.map((cell) => ({ ...cell }));
  // bug restore: const cells = previous.slice();
  const score = before + cells[shark].no;
  const dir = cells[shark].dir;
  cells[shark].no = 0;
  scores.push(score);
  rotateAndMove(cells, shark);
  for (let dist = 1; dist < 4; dist++) {
    const next = ahead(shark, dir, dist);
    if (next >= 0 && cells[next].no !== 0) stack.push([cells, next, score]);
    // bug shark_move: if (next > 0 && cells[next].no !== 0) stack.push([cells, next, score]);
  }
}
console.log(Math.max(...scores));
// bug score: console.log(scores.sort().pop());
