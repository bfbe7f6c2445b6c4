//! Keeping a column of absurdly many objects from taking minutes.

use std::iter::StepBy;
use std::ops::Range;

/// The most objects of one kind in one column. More would only paint over each other.
pub(super) const MAX_PAINTED: usize = 2000;

/// All the items or, if there are too many, an even sample.
pub(crate) fn thinned<T>(items: &[T]) -> impl DoubleEndedIterator<Item = &T> {
    thinned_indices(0..items.len(), MAX_PAINTED).map(|index| &items[index])
}

pub(super) fn thinned_indices(indices: Range<usize>, most: usize) -> StepBy<Range<usize>> {
    let step = indices.len().div_ceil(most).max(1);
    indices.step_by(step)
}
