//! Gender and number, in which an adjective agrees with its noun.

use bitflags::bitflags;

bitflags! {
    /// The genders and numbers that a form can have. The words of a phrase must have one in common.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct Agreement: u8 {
        /// In the singular.
        const MASCULINE = 1;
        /// In the singular.
        const FEMININE = 1 << 1;
        /// In the singular.
        const NEUTER = 1 << 2;
        /// Masculine in the plural.
        const MASCULINE_PLURAL = 1 << 3;
        /// Feminine in the plural.
        const FEMININE_PLURAL = 1 << 4;
        /// Any of those, in a case or a declension that no dictionary would head an entry with:
        /// "des elektrischen Motors", "der elektrische Motor".
        const OBLIQUE = 1 << 5;
        /// Any gender in the singular.
        const SINGULAR = Self::MASCULINE.bits() | Self::FEMININE.bits() | Self::NEUTER.bits();
        /// Any gender in the plural.
        const PLURAL = Self::MASCULINE_PLURAL.bits() | Self::FEMININE_PLURAL.bits();
    }
}

/// A word of which nothing is known agrees with every other.
impl Default for Agreement {
    fn default() -> Self {
        Self::all()
    }
}
