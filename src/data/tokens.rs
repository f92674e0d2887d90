//! Splits RON text into tokens, whether or not it is well formed.

/// A word, a literal or one punctuation mark, with its byte offset.
pub type Token<'a> = (usize, &'a str);

/// 1 for an opening bracket, -1 for a closing one, else 0.
pub fn nesting(token: &str) -> isize {
    match token {
        "(" | "[" | "{" => 1,
        ")" | "]" | "}" => -1,
        _ => 0,
    }
}

/// The offset just after it.
pub fn end_of((offset, token): Token) -> usize {
    offset + token.len()
}

/// Whether a word is written as the names of fields are.
pub fn is_field_name(token: &str) -> bool {
    token.starts_with(char::is_lowercase) && !token.contains('"')
}

/// Without blanks and comments.
pub fn tokens(text: &str) -> impl Iterator<Item = Token<'_>> {
    let mut offset = 0;
    std::iter::from_fn(move || {
        let start = offset;
        offset += lexeme_len(&text[start..])?;
        Some((start, &text[start..offset]))
    })
    .filter(|(_, token)| {
        !(token.starts_with(char::is_whitespace)
            || token.starts_with("//")
            || token.starts_with("/*"))
    })
}

fn lexeme_len(rest: &str) -> Option<usize> {
    let through = |from: usize, end: &str| {
        rest[from..].find(end).map_or(rest.len(), |at| from + at + end.len())
    };
    let in_word = |c: char| c.is_alphanumeric() || matches!(c, '_' | '.' | '-' | '+');
    let first = rest.chars().next()?;
    Some(match first {
        '/' if rest.starts_with("//") => through(2, "\n"),
        '/' if rest.starts_with("/*") => through(2, "*/"),
        'r' if rest.starts_with("r\"") => through(2, "\""),
        'r' if rest.starts_with("r#\"") => through(3, "\"#"),
        '"' | '\'' => {
            let mut escaped = false;
            let close = rest[1..].find(|c| {
                let closes = c == first && !escaped;
                escaped = c == '\\' && !escaped;
                closes
            });
            close.map_or(rest.len(), |at| at + 2)
        }
        _ if in_word(first) => rest.find(|c| !in_word(c)).unwrap_or(rest.len()),
        _ => first.len_utf8(),
    })
}
