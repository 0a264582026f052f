"""No grid: a dict from each living fish to (row, column, direction); an explicit stack."""

# [fish_move]
DELTA = {1: (-1, 0), 2: (-1, -1), 3: (0, -1), 4: (1, -1), 5: (1, 0), 6: (1, 1), 7: (0, 1), 8: (-1, 1)}


def advance(school, shark):
    for fish in sorted(school):
        r, c, d = school[fish]
        while True:
            nr, nc = r + DELTA[d][0], c + DELTA[d][1]
            if -1 < nr < 4 and -1 < nc < 4 and (nr, nc) != shark:
                break
            d = 1 if d == 8 else d + 1
        for other in school:
            if school[other][0] == nr and school[other][1] == nc:
                school[other] = (r, c, school[other][2])
                break
        school[fish] = (nr, nc, d)


# [setup]
first = {}
for row in range(4):
    words = input().split()
    for column in range(4):
        first[int(words[column * 2])] = (row, column, int(words[column * 2 + 1]))

# [none]
stack = [(first, next(fish for fish in first if first[fish][:2] == (0, 0)), 0)]
answer = 0
while stack:
    school, meal, total = stack.pop()
    # [restore]
    school = school.copy()
    # [none]
    sr, sc, sd = school.pop(meal)
    # [score]
    total = total + meal
    if total > answer:
        answer = total
    # [none]
    advance(school, (sr, sc))
    # [shark_move]
    for k in range(1, 4):
        for fish, (r, c, _) in school.items():
            if r == sr + DELTA[sd][0] * k and c == sc + DELTA[sd][1] * k:
                stack.append((school, fish, total))
# [none]
print(answer)
