//! Switches that a test sets in the built wasm, so that a constructor keeps its usual arguments.

/// A plain build has none of the code behind a switch, so whatever a mutant cuts from it runs.
pub const ARE_LIVE: bool = !cfg!(feature = "plain");

/// Room for a mark and its switches.
pub const ROW: usize = 128;

/// The mark, then a `-` for each switch.
pub const fn row(mark: &str) -> [u8; ROW] {
    let mut row = [b'-'; ROW];
    row.split_at_mut(mark.len()).0.copy_from_slice(mark.as_bytes());
    row
}

/// Gives each case of an enum a byte after `mark`, in order. A `+` there switches the case on.
#[macro_export]
macro_rules! switches {
    ($cases:ty, $mark:literal) => {
        impl $cases {
            pub fn is_on(self) -> bool {
                static ROW: [u8; $crate::switch::ROW] = $crate::switch::row($mark);
                // Otherwise the compiler would see that every switch is off.
                $crate::switch::ARE_LIVE
                    && core::hint::black_box(&ROW)[$mark.len() + self as usize] == b'+'
            }

            pub fn is_off(self) -> bool {
                !self.is_on()
            }
        }
    };
}
