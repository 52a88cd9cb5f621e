//! Has the linker pack the binary's relocations where the C library can read them so. Unpacked, they are a tenth of an
//! idle server's memory.

use std::env;
use std::process::Command;

/// The first release of glibc that reads packed relocations.
const GLIBC_WITH_PACKING: [u32; 2] = [2, 36];

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    if env::var("TARGET") == env::var("HOST") && glibc_version().is_some_and(|version| version >= GLIBC_WITH_PACKING) {
        println!("cargo::rustc-link-arg-bins=-Wl,-z,pack-relative-relocs");
    }
}

fn glibc_version() -> Option<[u32; 2]> {
    env::var("CARGO_CFG_TARGET_ENV").ok().filter(|library| library == "gnu")?;
    let output = String::from_utf8(Command::new("getconf").arg("GNU_LIBC_VERSION").output().ok()?.stdout).ok()?;
    let mut numbers = output.trim().strip_prefix("glibc ")?.split('.').map(str::parse);
    Some([numbers.next()?.ok()?, numbers.next()?.ok()?])
}
