//! The `glyphcade` command.

fn main() -> std::process::ExitCode {
    glyphcade::run()
}
