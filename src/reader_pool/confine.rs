//! Confines Tesseract, which is written in C++ and reads what strangers send.

use despacho_documents::ocr::Tesseract;

/// From here on the thread, and any program that it starts, can open no socket, write no file, and read only programs,
/// libraries and Tesseract's languages. What the kernel does not support is left out.
#[cfg(target_os = "linux")]
pub fn this_thread_and_its_children(tesseract: &Tesseract) {
    let _ = linux::restrict_files(tesseract);
    let _ = linux::forbid_sockets();
}

#[cfg(not(target_os = "linux"))]
pub fn this_thread_and_its_children(_: &Tesseract) {}

#[cfg(target_os = "linux")]
mod linux {
    use std::path::{Path, PathBuf};

    use despacho_documents::ocr::Tesseract;
    use landlock::{ABI, Access, AccessFs, Ruleset, RulesetAttr, RulesetCreatedAttr, Scope, path_beneath_rules};
    use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};

    const LANDLOCK: ABI = ABI::V6;
    const SYSTEM: [&str; 6] = ["/usr", "/bin", "/lib", "/lib64", "/nix/store", "/etc/ld.so.cache"];

    pub fn restrict_files(tesseract: &Tesseract) -> anyhow::Result<()> {
        let programs = [tesseract.program.clone(), tesseract.program.canonicalize()?];
        let own = programs.iter().filter_map(|program| installation_of(program)).chain(tesseract.data.as_deref());
        let readable: Vec<PathBuf> = SYSTEM.iter().map(Path::new).chain(own).map(Path::to_owned).collect();
        Ruleset::default()
            .handle_access(AccessFs::from_all(LANDLOCK))?
            .scope(Scope::from_all(LANDLOCK))?
            .create()?
            .add_rules(path_beneath_rules(readable, AccessFs::from_read(LANDLOCK)))?
            .add_rules(path_beneath_rules(["/dev/null"], AccessFs::from_file(LANDLOCK)))?
            .restrict_self()?;
        Ok(())
    }

    /// A program in a folder `bin` has its libraries beside that folder.
    fn installation_of(program: &Path) -> Option<&Path> {
        let folder = program.parent()?;
        if folder.ends_with("bin") { folder.parent().filter(|root| root.parent().is_some()) } else { Some(folder) }
    }

    pub fn forbid_sockets() -> anyhow::Result<()> {
        let calls = [libc::SYS_socket, libc::SYS_io_uring_setup].map(|call| (call, Vec::new())).into();
        let refusal = SeccompAction::Errno(libc::EACCES as u32);
        let filter = SeccompFilter::new(calls, SeccompAction::Allow, refusal, std::env::consts::ARCH.try_into()?)?;
        Ok(seccompiler::apply_filter(&BpfProgram::try_from(filter)?)?)
    }
}
