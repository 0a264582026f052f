//! The fast way to a board from what most callers give: 16 pairs of integers, in lists or tuples.
//!
//! The stable ABI gives an item or an integer's value only through a call, and a board would take
//! eighty. So a tuple's items are read where they lie, and a small integer is known by its address.
//! Both are first tried on the running interpreter. If either fails, boards take the general way.
#![allow(unsafe_code, reason = "reading borrowed items in place is the purpose of this module")]

use pyo3::ffi::{self, PyObject};
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyInt, PyTuple};

use crate::board::Board;

/// CPython has one object for each small integer, in an array with this many bytes for each.
const INTEGER_SIZE: usize = 4 * size_of::<usize>();

/// Where this interpreter keeps things.
struct ObjectLayout {
    /// The integers 1 to 16. Holding them keeps any other object from taking their addresses.
    integers: [Py<PyInt>; 16],
    /// The bytes between a tuple's address and its first item.
    tuple_header: usize,
}

/// The board, if `object` is a valid one in plain lists or tuples of plain integers.
#[inline(always)]
pub fn plain_pairs(object: &Bound<'_, PyAny>) -> Option<Board> {
    static LAYOUT: PyOnceLock<Option<ObjectLayout>> = PyOnceLock::new();
    let layout = LAYOUT.get_or_init(object.py(), || ObjectLayout::find(object.py())).as_ref()?;
    let mut values = [[std::ptr::null_mut(); 2]; 16];
    // SAFETY: the GIL is held (the module declares that it needs one), and nothing here can run
    // Python code. So nothing can change or free `object`, which owns all that is borrowed.
    unsafe {
        for (values, pair) in values.iter_mut().zip(layout.items::<16>(object.as_ptr())?) {
            *values = layout.items(pair)?;
        }
    }

    let (mut raw, mut all_offsets) = ([0; 32], 0);
    for (byte, value) in raw.iter_mut().zip(values.as_flattened()) {
        let offset = value.addr().wrapping_sub(layout.integers[0].as_ptr().addr());
        *byte = (offset / INTEGER_SIZE % 16) as u8 + 1;
        all_offsets |= offset;
    }
    // The sixteen integers are the only objects whose offsets have no other bits.
    if all_offsets & !(15 * INTEGER_SIZE) == 0 { Board::from_raw(raw) } else { None }
}

impl ObjectLayout {
    /// `None` unless the small integers lie side by side, and a tuple's items follow its fixed part.
    fn find(py: Python<'_>) -> Option<Self> {
        let size = |name| py.get_type::<PyTuple>().getattr(name).ok()?.extract::<usize>().ok();
        let integers = std::array::from_fn(|index| PyInt::new(py, index + 1).unbind());
        let addresses = integers.each_ref().map(Py::as_ptr);
        let are_adjacent = addresses.is_sorted_by(|a, b| b.addr().wrapping_sub(a.addr()) == INTEGER_SIZE);
        if !are_adjacent || size("__itemsize__")? != size_of::<*mut PyObject>() {
            return None;
        }
        let layout = Self { integers, tuple_header: size("__basicsize__")? };
        let sample = PyTuple::new(py, &layout.integers).ok()?;
        // SAFETY: `sample` is alive. It takes its basic size and then an item's size for each item,
        // so the read stays inside it, whatever it holds there.
        let items = unsafe { layout.items(sample.as_ptr()) }?;
        (items == addresses).then_some(layout)
    }

    /// The items of a plain tuple or list of `N`, borrowed from it.
    ///
    /// # Safety
    /// The GIL must be held, and `sequence` must be alive.
    #[inline(always)]
    unsafe fn items<const N: usize>(&self, sequence: *mut PyObject) -> Option<[*mut PyObject; N]> {
        // SAFETY: the type and the length are checked before any item is read.
        unsafe {
            if ffi::PyTuple_CheckExact(sequence) != 0 && ffi::Py_SIZE(sequence) == N as isize {
                return Some(sequence.byte_add(self.tuple_header).cast::<[*mut PyObject; N]>().read());
            }
            if ffi::PyList_CheckExact(sequence) == 0 || ffi::Py_SIZE(sequence) != N as isize {
                return None;
            }
            let mut items = [std::ptr::null_mut(); N];
            for (index, item) in (0..).zip(&mut items) {
                *item = ffi::PyList_GetItem(sequence, index);
            }
            Some(items)
        }
    }
}
