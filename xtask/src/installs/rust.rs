//! The installs that Cargo does.

use std::fs::{self, File};
use std::path::Path;

use anyhow::{Result, ensure};
use flate2::read::GzDecoder;

use super::site::Site;
use crate::process::{packages, run};

const VERSION: &str = env!("CARGO_PKG_VERSION");

fn require_terms(site: &Site, root: &str) -> Result<()> {
    let mw = site.path(root).join("bin/mw");
    site.require_terms(|sample| run(site.command(&mw).arg(sample).arg("--format=list")))
}

pub fn from_git(site: &Site) -> Result<()> {
    let install = ["install", "--quiet", "--root=from-git", "--git"];
    run((site.command("cargo").args(install)).args([&site.url(), "mw-cli"]))?;
    require_terms(site, "from-git")
}

/// The crates that are for publishing.
fn published(site: &Site) -> Result<Vec<String>> {
    let packages = packages(site.in_source("cargo").args(["metadata", "--no-deps"]))?;
    let open = packages.iter().filter(|one| one["publish"].is_null());
    let names = open.filter_map(|package| package["name"].as_str());
    Ok(names.map(str::to_owned).collect())
}

fn unpacked(name: &str) -> String {
    format!("unpacked/{name}-{VERSION}")
}

/// Builds the command from the `.crate` files alone, as a registry's users would.
pub fn from_packages(site: &Site) -> Result<()> {
    let names = published(site)?;
    let package = ["package", "--quiet", "--no-verify", "--allow-dirty"];
    let chosen = names.iter().flat_map(|name| ["--package", name]);
    run(site.in_source("cargo").args(package).args(chosen))?;

    let mut install = site.command("cargo");
    install.args(["install", "--quiet", "--root=from-packages", "--path"]);
    install.arg(unpacked("mw-cli"));
    for name in &names {
        let file = site
            .target()
            .join(format!("package/{name}-{VERSION}.crate"));
        tar::Archive::new(GzDecoder::new(File::open(file)?)).unpack(site.path("unpacked"))?;
        let folder = site.path(unpacked(name));
        Site::require_copy(&site.path("source/LICENSE"), &folder)?;
        for licence in site.data_licences(name)? {
            let inside = licence.strip_prefix(site.path(format!("source/crates/{name}")))?;
            Site::require_copy(&licence, &folder.join(inside).with_file_name(""))?;
        }
        if name != "mw-cli" {
            let patch = format!("patch.crates-io.{name}.path='{}'", folder.display());
            install.args(["--config", &patch]);
        }
    }
    run(&mut install)?;
    require_terms(site, "from-packages")
}

/// Uses the package that [`from_packages`] unpacked.
pub fn core_alone(site: &Site) -> Result<()> {
    let core = site.path(unpacked("mw-core"));
    run(site.command("cargo").args(["new", "--quiet", "fresh"]))?;
    let project = site.path("fresh");
    fs::copy(core.join("examples/tagged.rs"), project.join("src/main.rs"))?;
    let cargo = |arguments: &[&str], paths: &[&Path]| {
        let mut command = site.command("cargo");
        run(command.current_dir(&project).args(arguments).args(paths))
    };
    cargo(&["add", "--quiet", "--path"], &[&core])?;
    // The example asserts its own result.
    cargo(&["run", "--quiet"], &[])?;
    let tree = cargo(&["tree", "--prefix=none"], &[])?;
    let needs_c = tree.lines().any(|line| line.starts_with("cc v"));
    ensure!(!needs_c, "mw-core has come to need a C compiler:\n{tree}");
    Ok(())
}
