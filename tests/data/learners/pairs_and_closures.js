// A grid of [number, direction], with the search inside one function and "S" for the shark.
const input = require("fs").readFileSync("/dev/stdin").toString().trim().split("\n");
// bug setup: const input = require("fs").readFileSync("/dev/stdin").toString().trim().split(" ");

function solution(start) {
  const dx = [-1, -1, 0, 1, 1, 1, 0, -1];
  const dy = [0, -1, -1, -1, 0, 1, 1, 1];
  let answer = 0;

  const find = (board, number) => {
    for (let x = 0; x < 4; x++) {
      for (let y = 0; y < 4; y++) {
        if (board[x][y][0] === number) return [x, y];
      }
    }
    return null;
  };

  const moveFish = (board) => {
    for (let number = 1; number <= 16; number++) {
      const at = find(board, number);
      if (!at) continue;
      // bug fish_move: if (!at) return;
      // bug fish_move: ;
      const [x, y] = at;
      let d = board[x][y][1];
      for (let i = 0; i < 8; i++) {
        const nx = x + dx[d];
        const ny = y + dy[d];
        if (nx >= 0 && nx < 4 && ny >= 0 && ny < 4 && board[nx][ny][0] !== "S") {
          // bug fish_move: if (0 <= nx < 4 && 0 <= ny < 4 && board[nx][ny][0] !== "S") {
          // bug fish_move: if (nx >= 0 && nx < 4 && ny >= 0 && ny < 4 && board[nx][ny] !== "S") {
          board[x][y][1] = d;
          // bug fish_move: ;
          [board[x][y], board[nx][ny]] = [board[nx][ny], board[x][y]];
          break;
        }
        d = (d + 1) % 8;
        // bug fish_move: d = (d + i) % 8;
      }
    }
  };

  const dfs = (given, x, y, total) => {
    const board = given.map((row) => row.map((cell) => [...cell]));
    // bug restore: const board = given.map((row) => [...row]);
    // bug restore: const board = [...given];
    const [number, d] = board[x][y];
    board[x][y][0] = "S";
    answer = Math.max(answer, total + number);
    // bug score: answer = Math.max(answer, total);
    moveFish(board);
    board[x][y][0] = 0;
    // bug shark_move: ;
    for (let k = 1; k <= 3; k++) {
      // bug shark_move: for (let k = 1; k < 3; k++) {
      const nx = x + dx[d] * k;
      const ny = y + dy[d] * k;
      if (nx < 0 || nx > 3 || ny < 0 || ny > 3) break;
      // bug shark_move: if (nx < 0 || nx > 4 || ny < 0 || ny > 4) break;
      if (board[nx][ny][0] > 0) dfs(board, nx, ny, total + number);
      // bug restore: if (board[nx][ny][0] > 0) dfs(given, nx, ny, total + number);
      // bug score: if (board[nx][ny][0] > 0) dfs(board, nx, ny, number);
    }
  };

  dfs(start, 0, 0, 0);
  return answer;
}

const rows = input.map((line) => line.trim().split(" ").map(Number));
console.log(solution(rows.map((row) => [0, 2, 4, 6].map((i) => [row[i], row[i + 1] - 1]))));
// bug setup: console.log(solution(rows.map((row) => [0, 2, 4, 6].map((i) => [row[i], row[i + 1] % 8]))));
