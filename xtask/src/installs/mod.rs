//! Installs the working tree in every documented way, outside the checkout, and runs each result.

mod python;
mod rust;
mod site;

use anyhow::Result;

use self::site::Site;

pub fn check() -> Result<()> {
    let site = Site::new()?;
    let step = |name: &str, check: fn(&Site) -> Result<()>| {
        eprintln!("checking: {name}");
        check(&site).map_err(|error| error.context(format!("failed: {name}")))?;
        println!("ok: {name}");
        anyhow::Ok(())
    };
    step("cargo install --git", rust::from_git)?;
    step("the packaged crates", rust::from_packages)?;
    step("a project on mw-core alone", rust::core_alone)?;
    step("a wheel", python::from_wheel)?;
    step("pip install from git", python::from_git)
}
