"""A dict from (row, column) to (number, direction), made anew for every move; generators."""

# [fish_move]
AROUND = [(-1, 0), (-1, -1), (0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1)]


def after_round(ocean, shark):
    for number in sorted(fish[0] for fish in ocean.values()):
        (here,) = (cell for cell in ocean if ocean[cell][0] == number)
        way = ocean[here][1]
        for _ in range(7):
            there = (here[0] + AROUND[way][0], here[1] + AROUND[way][1])
            if min(there) >= 0 and max(there) < 4 and there != shark:
                break
            way = (way + 1) % 8
        rest = {cell: fish for cell, fish in ocean.items() if cell not in (here, there)}
        if there in ocean:
            rest[here] = ocean[there]
        ocean = rest | {there: (number, way)}
    return ocean


def totals(ocean, shark, so_far):
    # [restore]
    ocean = ocean.copy()
    # [none]
    number, way = ocean.pop(shark)
    # [score]
    so_far += number
    yield so_far
    # [none]
    ocean = after_round(ocean, shark)
    # [shark_move]
    for far in range(1, 4):
        cell = (shark[0] + AROUND[way][0] * far, shark[1] + AROUND[way][1] * far)
        if cell in ocean:
            yield from totals(ocean, cell, so_far)


# [setup]
given = {}
for r in range(4):
    row = list(map(int, input().split()))
    for c in range(4):
        given[r, c] = (row[c * 2], row[c * 2 + 1] - 1)
# [none]
print(max(totals(given, (0, 0), 0)))
