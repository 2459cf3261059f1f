//! What can go wrong, and the exit status for each.

use std::{
    fmt::Display,
    io::{self, ErrorKind, Write},
    process::ExitCode,
};

pub enum Failure {
    Usage(String),
    Output(io::Error),
}

impl Failure {
    pub fn usage(cause: impl Display) -> Self {
        Self::Usage(cause.to_string())
    }

    pub fn report(self) -> ExitCode {
        let (status, message) = match self {
            // The reader, such as `head`, has all it wants.
            Self::Output(error) if error.kind() == ErrorKind::BrokenPipe => {
                return ExitCode::SUCCESS;
            }
            Self::Output(error) => (1, format!("cannot write the result: {error}")),
            Self::Usage(message) => (2, message),
        };
        writeln!(io::stderr(), "error: {message}").ok();
        ExitCode::from(status)
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}
