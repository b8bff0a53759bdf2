//! Times whole processes beside their peers, and prints ratios and peak memory.

mod heaps;
mod inputs;
mod large;
mod pairs;
mod suites;
mod timing;

use std::path::PathBuf;

use anyhow::Result;
use clap::ValueEnum;

use self::inputs::Inputs;
use self::suites::Suite;

#[derive(clap::Args)]
pub struct Args {
    /// The tables to print [default: all]
    suites: Vec<Suite>,
    /// The folder with the corpora and the peers: `corpora/` and `tools/`
    #[arg(long, value_name = "DIR", default_value_os_t = crate::in_workspace("../shared"))]
    shared: PathBuf,
    /// How often each process is timed; thrice that beside the peers, and ten times on a short file
    #[arg(long, default_value_t = 5, value_parser = clap::value_parser!(u16).range(1..))]
    runs: u16,
}

pub fn run(args: &Args) -> Result<()> {
    let inputs = Inputs::new(&args.shared)?;
    let suites = match &args.suites[..] {
        [] => Suite::value_variants(),
        chosen => chosen,
    };
    let mut failures = 0;
    for suite in suites {
        let help = suite.to_possible_value();
        let title = help.as_ref().and_then(|value| value.get_help());
        println!("### {}\n", title.cloned().unwrap_or_default());
        match suite.measure(&inputs, args.runs.into()) {
            Ok(table) => println!("{table}"),
            Err(error) => {
                println!("Not measured: {error:#}\n");
                failures += 1;
            }
        }
    }
    anyhow::ensure!(failures == 0, "{failures} of the tables are missing");
    Ok(())
}
