//! Levels and sounds are embedded by folder, so a new file there must trigger a rebuild.

fn main() {
    println!("cargo::rerun-if-changed=levels");
    println!("cargo::rerun-if-changed=sounds");
}
