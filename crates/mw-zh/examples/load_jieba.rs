//! Loads jieba and ends: the least that a run on Chinese can cost. `cargo xtask bench` times it.

// The command's allocator, which loads it faster than the system's.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() {
    std::mem::forget(std::hint::black_box(jieba_rs::Jieba::new()));
}
