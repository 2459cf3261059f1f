//! Once glibc has freed a large block, it takes all blocks up to that size from its heap, and seldom
//! gives them back. With no GPU, the pictures of a window that is resized grow it by 150 MB.

/// Starts this program over in the same process, with glibc's limit held at 1 MB. Without `unsafe`
/// that can be set only by the environment. Call it before anything else.
#[doc(hidden)]
pub fn restart_with_lean_heap() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    {
        use std::{env, os::unix::process::CommandExt, path::Path, process::Command};

        const LIMIT: &str = "MALLOC_MMAP_THRESHOLD_";
        let mut arguments = env::args_os();
        // Started by way of a loader, the running file is not this program.
        if let (None, Ok(file), Some(name)) =
            (env::var_os(LIMIT), env::current_exe(), arguments.next())
            && file.file_name() == Path::new(&name).file_name()
        {
            let mut again = Command::new(file);
            again.arg0(name).args(arguments).env(LIMIT, "1000000");
            // It returns only if it fails, and then the game goes on as it is.
            _ = again.env("MALLOC_TRIM_THRESHOLD_", "4000000").exec();
        }
    }
}
