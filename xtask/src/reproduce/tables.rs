//! The paper's eight tables, fitted anew from their histograms.

use anyhow::Result;
use multiwords::core::stats::{Model, TermFit};
use multiwords::write::{Cell, Column, Rows};

use super::block;
use super::printed::{TABLES, Table};

/// The paper sums shares that it has rounded, which moves an error by up to this much.
const ROUNDING: f64 = 0.025;

impl Table {
    pub fn fit(&self) -> TermFit {
        TermFit::of_histogram(self.histogram.parse().expect("it is a list of counts"))
    }

    fn is_misprinted(&self) -> bool {
        let mut pairs = errors(&self.fit()).into_iter().zip(self.errors);
        pairs.any(|(ours, printed)| (ours - printed).abs() > ROUNDING)
    }
}

/// The errors that a table prints, in the order of [`Table::errors`].
pub fn errors(fit: &TermFit) -> [f64; 3] {
    let [poisson, g] = [Model::Poisson, Model::G].map(|model| fit.models[&model].errors);
    [
        poisson.gross_observed,
        poisson.local_observed,
        g.gross_observed,
    ]
    .map(|error| 100.0 * error)
}

pub fn describe() -> Result<String> {
    let mut text = "\n## The eight tables\n".to_owned();
    text += &block(
        "Errors ×10⁻², summed over the counts that occur, as the paper sums them. G's gross and local errors are equal.",
        &summary(),
    )?;
    for (number, table) in (1..).zip(&TABLES) {
        let fit = table.fit();
        let (term, documents) = (table.term, fit.histogram.documents());
        let caption = format!("Table {number}, {term}: shares ×10⁻² of {documents} documents.");
        text += &block(&caption, &shares(&fit))?;
    }
    Ok(text)
}

fn summary() -> Rows {
    let mut columns = vec![Column::integer("table"), Column::text("term")];
    for name in ["Poisson gross", "Poisson local", "G"] {
        columns.extend([name, "printed"].map(|name| Column::number(name, 2)));
    }
    columns.extend(["agrees", "best of five by AIC"].map(Column::text));
    let mut rows = Rows::new(columns);
    for (number, table) in (1_u64..).zip(&TABLES) {
        let fit = table.fit();
        let mut row = vec![number.into(), table.term.into()];
        let pairs = errors(&fit).into_iter().zip(table.errors);
        row.extend(pairs.flat_map(<[f64; 2]>::from).map(Cell::from));
        row.push(if table.is_misprinted() { "no" } else { "yes" }.into());
        row.push(fit.best.map(Model::abbreviation).into());
        rows.push(row);
    }
    rows
}

fn shares(fit: &TermFit) -> Rows {
    let counts = || fit.histogram.bins().iter().map(|bin| bin.count);
    let columns = counts().map(|count| Column::number(count.to_string(), 2));
    let mut rows = Rows::new([Column::text("r")].into_iter().chain(columns).collect());
    let mut add = |name: &'static str, share: &dyn Fn(u32) -> f64| {
        let cells = counts().map(|count| (100.0 * share(count)).into());
        rows.push([name.into()].into_iter().chain(cells).collect());
    };
    add("actual", &|count| fit.histogram.share(count));
    for model in [Model::Poisson, Model::G] {
        add(model.abbreviation(), &|count| {
            fit.models[&model].probability(count)
        });
    }
    rows
}

#[test]
fn only_the_tables_in_the_errata_differ_from_ours() {
    let misprinted = (1..)
        .zip(&TABLES)
        .filter(|(_, table)| table.is_misprinted());
    let numbers: Vec<u32> = misprinted.map(|(number, _)| number).collect();
    assert_eq!(numbers, [1, 2, 4, 6]);
}
