import pytest

from support import SAMPLES, python
from teen_shark import BoardError, random_boards, solve, solve_many

np = pytest.importorskip("numpy")

BOARDS = random_boards(5000, seed=5)
ARRAY = np.array([board.pairs for board in BOARDS])
EXPECTED = [solve(board) for board in BOARDS]


@pytest.mark.parametrize("order", "<>")
@pytest.mark.parametrize("dtype", ["i1", "u1", "i2", "u2", "i4", "u4", "i8", "u8"])
def test_any_integer_type_order_and_stride(order, dtype):
    array = ARRAY.astype(order + dtype)
    unaligned = np.frombuffer(b"\0" + array.tobytes(), array.dtype, offset=1).reshape(array.shape)
    views = [
        array,
        unaligned,
        np.asfortranarray(array),
        np.flip(np.flip(array).copy()),
        np.repeat(array, 2, axis=2)[:, :, ::2],
        array.reshape(-1, 32),
        array.reshape(-1, 4, 8),
        array.reshape(-1, 4, 4, 2),
    ]
    for view in views:
        assert solve_many(view).tolist() == EXPECTED
        assert solve(view[7]) == EXPECTED[7]
    assert solve_many(array[::-3]).tolist() == EXPECTED[::-3]


def test_an_array_gives_an_array_that_does_not_wrap():
    answers = solve_many(ARRAY.astype("u1"))
    assert answers.dtype == np.int64
    assert sum(answers) == sum(EXPECTED)
    assert solve_many(ARRAY[:0]).shape == (0,)
    assert solve_many(ARRAY.astype(object)).tolist() == EXPECTED
    assert solve_many(memoryview(ARRAY)) == EXPECTED


@pytest.mark.parametrize(("dtype", "value"), [("i2", 268), (">i4", -244), ("u8", 2**63 + 12), ("i1", -12)])
def test_values_are_never_wrapped(dtype, value):
    array = np.array([SAMPLES[0].pairs] * 5000, dtype)
    array[4500, 15, 0] = value
    with pytest.raises(BoardError, match=rf"boards\[4500\]: the fish at \(3, 3\) has number {value};"):
        solve_many(array)


def test_other_arrays_are_refused():
    for array in ARRAY.astype(float), ARRAY.astype(bool), np.ma.masked_equal(ARRAY, 16):
        with pytest.raises(TypeError, match="not an integer"):
            solve_many(array)
    with pytest.raises(BoardError, match="board has 15 items"):
        solve_many(ARRAY[:, :15])


def test_a_batch_too_large_for_memory_is_an_error():
    with pytest.raises(MemoryError, match="not enough memory"):
        solve_many(np.broadcast_to(ARRAY[0].astype("u1"), (2**57, 16, 2)))


def test_a_batch_releases_the_gil_and_hears_ctrl_c():
    # Minutes of work, which only a Python thread running beside it can end.
    script = """
import _thread, threading, numpy, teen_shark
board = max(teen_shark.random_boards(50000, seed=1), key=teen_shark.solve)
boards = numpy.broadcast_to(numpy.array(board.pairs), (10**9, 16, 2))
threading.Timer(0.3, _thread.interrupt_main).start()
try: teen_shark.solve_many(boards)
except KeyboardInterrupt: print("interrupted")
"""
    assert python(script, env={"TEEN_SHARK_BACKEND": "scalar"}) == "interrupted"
