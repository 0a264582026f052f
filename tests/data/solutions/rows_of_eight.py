"""4 rows of 8, one board for each depth; the eaten fish stays in the shark's cell until it leaves."""

# [fish_move]
di = [-1, -1, 0, 1, 1, 1, 0, -1]
dj = [0, -1, -1, -1, 0, 1, 1, 1]


def fish_turn(m, si, sj):
    for n in range(1, 17):
        done = False
        for p in range(16):
            i, j = divmod(p, 4)
            if done or m[i][2 * j] != n or (i, j) == (si, sj):
                continue
            # [none]
            d = m[i][2 * j + 1] - 1
            # [fish_move]
            while not (0 <= i + di[d] < 4 and 0 <= j + dj[d] < 4) or (i + di[d], j + dj[d]) == (si, sj):
                d = (d + 1) % 8
            ni, nj = i + di[d], j + dj[d]
            m[i][2 * j], m[i][2 * j + 1] = m[ni][2 * nj], m[ni][2 * nj + 1]
            m[ni][2 * nj] = n
            m[ni][2 * nj + 1] = d + 1
            done = True


def dive(depth, si, sj):
    # [none]
    fish_turn(levels[depth], si, sj)
    # [score]
    here = levels[depth][si][2 * sj]
    top = here
    # [shark_move]
    d = levels[depth][si][2 * sj + 1] - 1
    for k in range(1, 4):
        ni, nj = si + di[d] * k, sj + dj[d] * k
        if 0 <= ni < 4 and 0 <= nj < 4 and levels[depth][ni][2 * nj] != 0:
            # [restore]
            levels[depth + 1] = [row[:] for row in levels[depth]]
            # [none]
            levels[depth + 1][si][2 * sj] = 0
            rest = dive(depth + 1, ni, nj)
            # [score]
            top = max(top, here + rest)
    return top


# [none]
levels = [None] * 17
levels[0] = [list(map(int, input().split())) for _ in range(4)]
print(dive(0, 0, 0))
