//! A comparison as a person reads it.

use std::fmt::{self, Display, Formatter};

use mw_core::stats::{Duel, Model, Zipf};
use mw_write::{Cell, Column, Rows, printable};

use super::{Compared, Comparisons, Stratum};
use crate::languages::Language;
use crate::readable::readable;

const CRITERIA: [&str; 4] = ["gross error", "local error", "AIC", "held out"];
/// Errors are shown ×10⁻², as in the paper.
const SCALES: [f64; 4] = [100.0, 100.0, 1.0, 1.0];
/// Turns each criterion into a cost: a higher held-out likelihood is better.
const SIGNS: [f64; 4] = [1.0, 1.0, 1.0, -1.0];
/// The absent terms that are named.
const NAMED: usize = 10;

impl Display for Comparisons {
    /// Each comparison over all of a language's documents in full; then, if there are several
    /// comparisons, all side by side.
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        for compared in self.comparisons.iter().filter(|one| one.part.is_none()) {
            writeln!(out, "{compared}")?;
        }
        if self.comparisons.len() > 1 {
            section(out, "Side by side", &self.side_by_side())?;
            writeln!(out)?;
        }
        writeln!(
            out,
            "Errors are ×10⁻². Held out: terms are chosen and fitted on half of the documents, and\n\
             scored by their log-likelihood in the other half. +L: the mean follows document length."
        )
    }
}

impl Display for Compared {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        let all = &self.strata()[0];
        let [terms, held_out] = all.terms();
        let (title, documents) = (self.title(), self.documents);
        write!(out, "{}: N {documents}, terms {terms}", printable(&title))?;
        writeln!(out, ", held-out terms {held_out}")?;
        if !self.absent.is_empty() {
            let named = self.absent[..NAMED.min(self.absent.len())].join("; ");
            let more = if self.absent.len() > NAMED {
                "; …"
            } else {
                ""
            };
            let (absent, named) = (self.absent.len(), printable(&named));
            writeln!(
                out,
                "Left out, since they never occur ({absent}): {named}{more}"
            )?;
        }
        let Some(by_aic) = all.best()[2] else {
            return writeln!(out, "There is no term to compare the models on.");
        };
        write!(out, "Best on average: {by_aic} by AIC")?;
        match all.best()[3] {
            Some(model) => writeln!(out, ", {model} on held-out documents.")?,
            None => writeln!(
                out,
                ". Half of the documents are too few for held-out figures."
            )?,
        }
        for (title, table) in [
            ("Terms won, in %, and means over the terms", self.models()),
            ("G against Poisson", self.duels()),
            (
                "Best on average by frequency, with the share of terms won",
                self.bands(),
            ),
            (
                "Zipf's law: by rank, and by the order of cf as the paper draws it",
                zipf(&self.zipf),
            ),
        ] {
            writeln!(out)?;
            section(out, title, &table)?;
        }
        Ok(())
    }
}

fn section(out: &mut Formatter<'_>, title: &str, table: &Rows) -> fmt::Result {
    write!(out, "{title}\n{}", readable(table)?)
}

fn percent(part: usize, whole: usize) -> f64 {
    100.0 * part as f64 / whole as f64
}

impl Comparisons {
    /// One row for each comparison, to be read: its best models, and G against Poisson.
    fn side_by_side(&self) -> Rows {
        let mut columns = vec![Column::text("comparison"), Column::integer("N")];
        columns.extend(Stratum::verdict_columns());
        columns.extend(["Poisson's error", "G's error"].map(|name| Column::number(name, 4)));
        let mut rows = Rows::new(columns);
        for compared in &self.comparisons {
            let all = &compared.strata()[0];
            let mut row = vec![compared.title().into(), (compared.documents as u64).into()];
            row.extend(all.verdict());
            let gross_error = |model| all.means(model)[0].map(|mean| SCALES[0] * mean).into();
            row.extend([Model::Poisson, Model::G].map(gross_error));
            rows.push(row);
        }
        rows
    }
}

impl Compared {
    /// The language, the part and the group, such as "English, grain, technical".
    pub fn title(&self) -> String {
        let language = Language::by_code(self.language).map_or(self.language, |known| known.name);
        let names = [Some(language), self.part.as_deref(), self.group.as_deref()];
        names.into_iter().flatten().collect::<Vec<_>>().join(", ")
    }

    /// One row for each model, to be read: the terms that it wins, and its means.
    pub fn models(&self) -> Rows {
        let all = &self.strata()[0];
        let mut columns = vec![Column::text("model")];
        columns.extend(["gross %", "local %", "AIC %", "held out %"].map(|n| Column::number(n, 1)));
        columns.extend(
            CRITERIA
                .into_iter()
                .zip([4, 4, 3, 3])
                .map(|(name, decimals)| Column::number(name, decimals)),
        );
        let mut rows = Rows::new(columns);
        for model in Model::ALL {
            let mut row = vec![model.abbreviation().into()];
            row.extend(all.shares_won(model).map(Cell::from));
            let means = all.means(model).into_iter().zip(SCALES);
            row.extend(means.map(|(mean, scale)| mean.map(|mean| scale * mean).into()));
            rows.push(row);
        }
        rows
    }

    /// One row for each criterion, to be read: how often and by how much G beats Poisson.
    pub fn duels(&self) -> Rows {
        let all = &self.strata()[0];
        let mut columns = vec![Column::text("by")];
        columns.extend(["G better %", "Poisson better %"].map(|name| Column::number(name, 1)));
        columns.extend(["G's mean lead", "median lead"].map(|name| Column::number(name, 4)));
        let mut rows = Rows::new(columns);
        for (criterion, duel) in all.duels().into_iter().enumerate() {
            let Some(duel) = duel else { continue };
            let terms = all.judged()[criterion];
            let mut row = vec![CRITERIA[criterion].into()];
            row.extend([duel.g_wins, duel.poisson_wins].map(|wins| percent(wins, terms).into()));
            row.extend([duel.mean_lead, duel.median_lead].map(|x| (SCALES[criterion] * x).into()));
            rows.push(row);
        }
        rows
    }

    /// One row for each band of frequency, to be read: its best models, and G against Poisson.
    pub fn bands(&self) -> Rows {
        let columns = [Column::text("cf")]
            .into_iter()
            .chain(Stratum::verdict_columns());
        let mut rows = Rows::new(columns.collect());
        for stratum in self.strata() {
            rows.push([vec![stratum.band.clone().into()], stratum.verdict()].concat());
        }
        rows
    }
}

impl Stratum<'_> {
    /// The model with the best mean by each criterion; the simpler one in a tie.
    pub fn best(&self) -> [Option<Model>; 4] {
        [0, 1, 2, 3].map(|criterion| {
            let cost = |model| Some((model, SIGNS[criterion] * self.means(model)[criterion]?));
            Model::cheapest(Model::ALL.into_iter().filter_map(cost), 1e-12)
        })
    }

    /// The terms that each criterion judges.
    fn judged(&self) -> [usize; 4] {
        let [in_sample, held_out] = self.terms();
        [in_sample, in_sample, in_sample, held_out]
    }

    fn shares_won(&self, model: Model) -> [Option<f64>; 4] {
        let (wins, judged) = (self.wins(model), self.judged());
        [0, 1, 2, 3].map(|criterion| Some(percent(wins[criterion]?, judged[criterion])))
    }

    fn verdict_columns() -> Vec<Column> {
        let mut columns = vec![Column::integer("terms")];
        columns.extend(CRITERIA.map(Column::text));
        columns.extend(["G > Poisson: gross %", "held out %"].map(|n| Column::number(n, 1)));
        columns
    }

    fn verdict(&self) -> Vec<Cell<'static>> {
        let mut cells = vec![(self.terms()[0] as u64).into()];
        for (criterion, best) in self.best().into_iter().enumerate() {
            let with_share = |model: Model| {
                let share = self.shares_won(model)[criterion]?;
                Some(format!("{} {share:.0}%", model.abbreviation()))
            };
            cells.push(best.and_then(with_share).into());
        }
        cells.extend([0, 3].map(|criterion| {
            let share = |duel: Duel| percent(duel.g_wins, self.judged()[criterion]);
            self.duels()[criterion].map(share).into()
        }));
        cells
    }
}

/// Both curves at the ranks, or orders, 1, 3, 10, 30 and so on.
fn zipf(zipf: &Zipf) -> Rows {
    let mut rows = Rows::new(vec![
        Column::integer("rank or order"),
        Column::integer("cf at rank"),
        Column::number("rank × frequency", 4),
        Column::integer("cf at order"),
        Column::integer("terms"),
        Column::number("order × share of terms", 4),
    ]);
    let places = (0..).flat_map(|power| [1, 3].map(|digit| digit * 10_usize.pow(power)));
    for (place, ranked) in places.map_while(|place| Some((place, zipf.at_rank(place)?))) {
        let ordered = zipf.spectrum.get(place - 1);
        rows.push(vec![
            (place as u64).into(),
            ranked.cf.into(),
            (place as f64 * ranked.frequency).into(),
            ordered.map(|point| point.cf).into(),
            ordered.map(|point| point.terms as u64).into(),
            ordered.map(|point| point.product).into(),
        ]);
    }
    rows
}
