//! Levels and sounds are embedded by folder, so a new file there must trigger a rebuild.

fn main() {
    println!("cargo::rerun-if-changed=levels");
    println!("cargo::rerun-if-changed=sounds");
    // A game is listed once it has a cartridge.
    for game in ["slimes", "david", "defuse", "royale", "semoga"] {
        let path = format!("src/games/{game}/mod.rs");
        println!("cargo::rerun-if-changed={path}");
        println!("cargo::rustc-check-cfg=cfg(has_{game})");
        if std::fs::read_to_string(path).is_ok_and(|text| text.contains("CARTRIDGE")) {
            println!("cargo::rustc-cfg=has_{game}");
        }
    }
}
