//! The largest puzzle. Each limit keeps a slip of the keyboard from taking all memory.

/// The bytes of a puzzle's text.
pub const MAX_TEXT: usize = 16 << 20;
/// The cells of a board, and those of all the different pieces together: a square of side 256.
pub const MAX_CELLS: usize = 1 << 16;
/// The rows times the columns times the layers of a picture, which is kept as one table.
pub const MAX_PLACES: usize = 1 << 22;
/// Different pieces. The largest built-in set has 704.
pub const MAX_PIECES: usize = 2000;
/// More copies of a piece could not fit on any board.
pub const MAX_COPIES: usize = MAX_CELLS;
/// The rows of the matrix. The 369 octominoes have about 7 million on a board of their own area.
pub const MAX_PLACEMENTS: usize = 1 << 23;
/// The cells of all placements together, which take half a gigabyte in the matrix.
pub const MAX_PLACED_CELLS: usize = 1 << 26;
