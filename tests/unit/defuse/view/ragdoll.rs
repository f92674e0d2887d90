//! The explosion's physics.

use super::*;
use crate::sim::Stream;

#[test]
fn all_is_thrown_back_and_the_ragdoll_lands_in_one_piece() {
    for seed in 0..20 {
        let mut ragdoll = Ragdoll::new(&mut Random::new(seed, Stream::Cosmetics));
        let start: Vec<_> = ragdoll.bodies().into_iter().map(|body| body.pos).collect();
        let mut landed = false;
        for _ in 0..300 {
            landed |= ragdoll.step(1.0);
            let torso = ragdoll.operator().pos;
            let mut limbs = ragdoll
                .bodies()
                .into_iter()
                .filter(|limb| limb.piece.kind == RagdollPieceKind::Limb);
            assert!(limbs.all(|limb| limb.pos.distance(torso) < 18.0), "seed {seed}");
        }
        assert!(landed && ragdoll.operator().pos.y < LYING_HEIGHT, "seed {seed}");
        let moves = ragdoll.bodies().into_iter().zip(start);
        for (body, start) in moves.filter(|(body, _)| body.piece.heading.is_some()) {
            assert!(body.pos.x < start.x - 15.0, "seed {seed}: {body:?}");
            assert!((0.0..30.0).contains(&body.pos.y), "seed {seed}: {body:?}");
        }
    }
}
