//! `mw completions` and `mw man`.

use anyhow::Result;
use clap::CommandFactory;
use clap_mangen::Man;
use multiwords::write::Destination;

use crate::output::write_text;
use crate::{Cli, Outcome};

#[derive(clap::Args)]
pub struct CompletionArgs {
    /// The shell
    shell: clap_complete::Shell,
}

pub fn completions(args: &CompletionArgs) -> Result<Outcome> {
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut Cli::command(), "mw", &mut script);
    write_text(Destination::stdout(), str::from_utf8(&script)?)?;
    Ok(Outcome::Complete)
}

/// One page: `mw` itself, then the options that each command adds.
pub fn page() -> Result<Outcome> {
    let mut command = Cli::command().disable_help_subcommand(true);
    command.build();
    let mut page = Vec::new();
    Man::new(command.clone()).render(&mut page)?;
    for subcommand in command
        .get_subcommands()
        .filter(|subcommand| subcommand.get_name() != "extract")
    {
        let is_shared = |arg: &clap::Arg| {
            command
                .get_arguments()
                .any(|own| own.get_id() == arg.get_id() && own.get_help() == arg.get_help())
        };
        let heading = format!("MW {}", subcommand.get_name().to_uppercase());
        let own = subcommand
            .clone()
            .mut_args(|arg| arg.clone().hide(is_shared(&arg)).help_heading(None));
        let mut options = Vec::new();
        Man::new(own).render_options_section(&mut options)?;
        if options.windows(3).any(|request| request == b".TP") {
            page.extend(
                str::from_utf8(&options)?
                    .replacen(".SH OPTIONS", &format!(".SH \"{heading}\""), 1)
                    .bytes(),
            );
        }
    }
    write_text(Destination::stdout(), str::from_utf8(&page)?)?;
    Ok(Outcome::Complete)
}
