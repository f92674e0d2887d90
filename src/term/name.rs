//! What follows from the name and version that a terminal reports (XTVERSION).

/// The first version of each terminal that draws octants itself. VTE reports 0.78.0 as 7800.
const OCTANTS_SINCE: [(&str, [u32; 3]); 4] =
    [("kitty", [0, 40, 0]), ("ghostty", [1, 1, 1]), ("foot", [1, 20, 0]), ("VTE", [7800, 0, 0])];

/// `name` is such as `kitty(0.40.1)` or `ghostty 1.1.1`.
pub fn draws_octants(name: &str) -> bool {
    let Some((program, version)) = name.split_once(['(', ' ']) else { return false };
    let mut numbers = version.split(|c: char| !c.is_ascii_digit()).map_while(|it| it.parse().ok());
    let version = [0; 3].map(|zero| numbers.next().unwrap_or(zero));
    OCTANTS_SINCE.iter().any(|&(known, since)| known == program && version >= since)
}
