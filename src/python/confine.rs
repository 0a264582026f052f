//! Has a Linux process give up the right to change the user's files, and to use the network.

use std::path::PathBuf;

use pyo3::exceptions::PyOSError;
use pyo3::prelude::*;

/// Lets this thread, and every process that it starts, change files only under `folder`, change no file's
/// mode, owner or times, and open no socket. This cannot be undone. Raises `OSError` if the system cannot
/// enforce all of it.
#[pyfunction]
pub fn confine(folder: PathBuf) -> PyResult<()> {
    system::restrict(folder).map_err(|error| PyOSError::new_err(error.to_string()))
}

// Other architectures have further system calls that would have to be refused.
#[cfg(not(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64"))))]
mod system {
    pub fn restrict(_folder: std::path::PathBuf) -> Result<(), &'static str> {
        Err("only Linux on x86-64 and 64-bit Arm is confined in this way")
    }
}

#[cfg(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64")))]
mod system {
    use std::collections::BTreeMap;
    use std::error::Error;
    use std::path::PathBuf;

    use landlock::{
        ABI, AccessFs, CompatLevel, Compatible, PathBeneath, PathFd, Ruleset, RulesetAttr, RulesetCreatedAttr,
    };
    use seccompiler::{
        BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition, SeccompFilter,
        SeccompRule,
    };

    // The `libc` crate lacks these, which have one number on every architecture.
    const SYS_FCHMODAT2: libc::c_long = 452;
    const SYS_SETXATTRAT: libc::c_long = 463;
    const SYS_REMOVEXATTRAT: libc::c_long = 466;
    const SYS_FILE_SETATTR: libc::c_long = 469;

    /// The system calls that Landlock does not cover. A filter cannot see a path, so none is allowed anywhere.
    const REFUSED: &[libc::c_long] = &[
        // Modes
        #[cfg(target_arch = "x86_64")]
        libc::SYS_chmod,
        libc::SYS_fchmod,
        libc::SYS_fchmodat,
        SYS_FCHMODAT2,
        // Owners
        #[cfg(target_arch = "x86_64")]
        libc::SYS_chown,
        #[cfg(target_arch = "x86_64")]
        libc::SYS_lchown,
        libc::SYS_fchown,
        libc::SYS_fchownat,
        // Times
        #[cfg(target_arch = "x86_64")]
        libc::SYS_utime,
        #[cfg(target_arch = "x86_64")]
        libc::SYS_utimes,
        #[cfg(target_arch = "x86_64")]
        libc::SYS_futimesat,
        libc::SYS_utimensat,
        // Attributes, among which are the lists that stand in for a mode
        libc::SYS_setxattr,
        libc::SYS_lsetxattr,
        libc::SYS_fsetxattr,
        SYS_SETXATTRAT,
        libc::SYS_removexattr,
        libc::SYS_lremovexattr,
        libc::SYS_fremovexattr,
        SYS_REMOVEXATTRAT,
        SYS_FILE_SETATTR,
        // The network, and the sockets of other programs on this machine
        libc::SYS_socket,
        libc::SYS_connect,
        // A ring can do some of the above without a system call for each.
        libc::SYS_io_uring_setup,
    ];

    pub fn restrict(folder: PathBuf) -> Result<(), Box<dyn Error>> {
        restrict_writes(folder)?;
        refuse_system_calls()
    }

    fn restrict_writes(folder: PathBuf) -> Result<(), Box<dyn Error>> {
        // Version 3, of Linux 6.2, is the first that covers truncation.
        let changes = AccessFs::from_write(ABI::V3);
        // The check itself writes into the folder afterwards, and must not be led out of it by a link.
        let allowed = changes & !AccessFs::MakeSym;
        Ruleset::default()
            .set_compatibility(CompatLevel::HardRequirement)
            .handle_access(changes)?
            .create()?
            .add_rule(PathBeneath::new(PathFd::new(folder)?, allowed))?
            .add_rule(PathBeneath::new(PathFd::new("/dev/null")?, AccessFs::WriteFile))?
            .restrict_self()?;
        Ok(())
    }

    fn refuse_system_calls() -> Result<(), Box<dyn Error>> {
        // A call with no rules is refused whatever its arguments.
        let mut rules: BTreeMap<_, _> = REFUSED.iter().map(|&call| (call, Vec::new())).collect();
        // This is how `chattr` sets a file's flags.
        let sets_flags =
            SeccompCondition::new(1, SeccompCmpArgLen::Dword, SeccompCmpOp::Eq, libc::FS_IOC_SETFLAGS as _)?;
        rules.insert(libc::SYS_ioctl, vec![SeccompRule::new(vec![sets_flags])?]);

        let refusal = SeccompAction::Errno(libc::EPERM.cast_unsigned());
        let filter =
            SeccompFilter::new(rules, SeccompAction::Allow, refusal, std::env::consts::ARCH.try_into()?)?;
        Ok(seccompiler::apply_filter(&BpfProgram::try_from(filter)?)?)
    }
}
