//! The names that authors choose among, which are those of an enum's variants.

use strum::{VariantArray, VariantNames};

/// The `N` variants of `T`, each with its name.
pub const fn named<T: VariantArray + VariantNames + Copy, const N: usize>() -> [(&'static str, T); N]
{
    let (names, variants) = (<T as VariantNames>::VARIANTS, <T as VariantArray>::VARIANTS);
    assert!(N == names.len());
    let mut all = [(names[0], variants[0]); N];
    let mut index = 1;
    while index < N {
        all[index] = (names[index], variants[index]);
        index += 1;
    }
    all
}
