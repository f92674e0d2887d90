//! The `glyphcade` command.

/// A server's players move between threads. With glibc's allocator each leaves holes in one thread's
/// arena that the others can't fill, and memory creeps up for as long as they play.
#[cfg(target_os = "linux")]
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    glyphcade::run()
}
