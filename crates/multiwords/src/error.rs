//! What can stop a job. Each message names the cause and the next step.

/// What can stop a job.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The analysis failed or was interrupted.
    #[error(transparent)]
    Core(#[from] mw_core::Error),
    /// An input cannot be opened.
    #[error(transparent)]
    Read(#[from] mw_read::Error),
    /// The result cannot be written.
    #[error(transparent)]
    Write(#[from] mw_write::Error),
    /// A language cannot be loaded; the message is the language's own.
    #[error("{0}")]
    Language(String),
    /// A setting or a stored file does not suit the job; the message says why.
    #[error("{0}")]
    Invalid(String),
}

/// The result of a job.
pub type Result<T> = std::result::Result<T, Error>;

/// The value that `name` stands for in a table of names, or a message that lists them.
pub(crate) fn by_name<T: Copy>(what: &str, names: &[(&str, T)], name: &str) -> Result<T> {
    let spelled = name.trim().to_lowercase().replace('-', "_");
    names
        .iter()
        .find(|(known, _)| *known == spelled)
        .map(|&(_, value)| value)
        .ok_or_else(|| {
            let known: Vec<&str> = names.iter().map(|&(known, _)| known).collect();
            Error::Invalid(format!(
                "unknown {what} {name:?}; choose one of {}",
                known.join(", ")
            ))
        })
}
