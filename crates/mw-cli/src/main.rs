//! The `mw` program.

fn main() -> std::process::ExitCode {
    mw_cli::run()
}
