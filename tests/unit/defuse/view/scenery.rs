//! The sites' art.

use strum::VariantArray;

use super::*;

#[test]
fn every_site_has_its_sprites() {
    assert!(SITES.len() >= 4);
    let heavens = TimeOfDay::VARIANTS.iter().flat_map(|hour| &SURROUNDINGS.hours[hour].heavens);
    let props = SITES.iter().flat_map(|site| &site.props).chain(&SURROUNDINGS.cordon);
    let walls = SITES.iter().flat_map(|site| &site.blocks).map(|block| &block.0);
    for name in props.chain(heavens).flat_map(|props| &props.sprites).chain(walls) {
        assert!(SPRITES.has(name), "{name}");
    }
}
