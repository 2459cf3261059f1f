//! What can go wrong, and the exit status for each.

use std::{
    fmt::Display,
    io::{self, ErrorKind, Write},
    path::Path,
    process::ExitCode,
};

use copperhead::printable;

pub enum Failure {
    Usage(String),
    File(String),
    Output(io::Error),
}

impl Failure {
    pub fn usage(cause: impl Display) -> Self {
        Self::Usage(cause.to_string())
    }

    /// "cannot play a.replay: it is damaged".
    pub fn file(verb: &str, path: &Path, cause: impl Display) -> Self {
        Self::File(format!("cannot {verb} {}: {cause}", path.display()))
    }

    pub fn report(self) -> ExitCode {
        let (status, message) = match self {
            // The reader, such as `head`, has all it wants.
            Self::Output(error) if error.kind() == ErrorKind::BrokenPipe => {
                return ExitCode::SUCCESS;
            }
            Self::Output(error) => (1, format!("cannot write the result: {error}")),
            Self::File(message) => (1, message),
            Self::Usage(message) => (2, message),
        };
        say("error", message);
        ExitCode::from(status)
    }
}

pub fn warn(warning: impl Display) {
    say("warning", warning);
}

/// A file's name can hold a terminal's control codes.
fn say(kind: &str, message: impl Display) {
    writeln!(io::stderr(), "{kind}: {}", printable(&message.to_string(), usize::MAX)).ok();
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}
