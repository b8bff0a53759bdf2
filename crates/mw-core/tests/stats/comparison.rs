//! Comparisons over many terms, and the Zipf curves.

use mw_core::stats::{Lengths, Model, Part, Posting, TermFit, Zipf, compare, compare_held_out};

use crate::{assert_close, postings};

/// Terms of many frequencies in 60 documents, the last of which is empty.
fn collection() -> (Vec<Vec<Posting>>, Lengths) {
    let term = |t: u32| {
        let count =
            |d: u32| u32::from((d + t).is_multiple_of(2 + t % 23)) * (1 + d * t % (1 + t % 5));
        postings(&(0..59).map(count).collect::<Vec<_>>())
    };
    let lengths = (0..60).map(|d| (59 - d) * 7).collect();
    ((0..120).map(term).collect(), Lengths::new(lengths))
}

#[test]
fn a_comparison_sums_up_the_single_fits() {
    let (mut terms, lengths) = collection();
    let fits: Vec<TermFit> = terms
        .iter()
        .map(|term| TermFit::of_postings(term, &lengths))
        .collect();
    terms.push(Vec::new());
    let comparison = compare(&terms, &lengths);
    assert_eq!((comparison.overall.terms, comparison.skipped), (120, 1));
    for (model, record) in &comparison.overall.models {
        let gross: f64 = fits.iter().map(|fit| fit.models[model].errors.gross).sum();
        assert_close(record.mean_errors.gross, gross / 120.0, 1e-12);
        assert_eq!(
            record.wins_aic,
            fits.iter().filter(|fit| fit.best == Some(*model)).count()
        );
    }
    let lead = |fit: &TermFit| fit.models[&Model::Poisson].aic - fit.models[&Model::G].aic;
    let mut leads: Vec<f64> = fits.iter().map(lead).collect();
    leads.sort_by(f64::total_cmp);
    let duel = comparison.overall.g_vs_poisson_aic;
    assert_eq!(
        duel.g_wins,
        leads.iter().filter(|&&lead| lead > 0.0).count()
    );
    assert_close(duel.median_lead, leads[59].midpoint(leads[60]), 1e-12);
    assert_eq!(
        comparison
            .bands
            .iter()
            .map(|band| band.summary.terms)
            .sum::<usize>(),
        120
    );
    for band in comparison.bands {
        let range = band.min_cf..=band.max_cf.unwrap();
        assert_eq!(
            band.summary.terms,
            fits.iter().filter(|fit| range.contains(&fit.cf)).count()
        );
    }
}

#[test]
fn the_thread_count_changes_no_bit() {
    let (terms, lengths) = collection();
    let part = || Part {
        terms: &terms,
        lengths: &lengths,
    };
    let [one, many] = [1, 5].map(|threads| {
        let pool = rayon::ThreadPoolBuilder::new()
            .num_threads(threads)
            .build()
            .unwrap();
        pool.install(|| (compare(&terms, &lengths), compare_held_out(part(), part())))
    });
    assert_eq!(one, many);
}

#[test]
fn an_unseen_repeat_is_smoothed_alike_for_all_models() {
    let result = compare_held_out(
        Part {
            terms: &[postings(&[1])],
            lengths: &Lengths::new(vec![10, 10, 10, 10, 0]),
        },
        Part {
            terms: &[postings(&[0, 0, 2])],
            lengths: &Lengths::new(vec![0, 20, 40]),
        },
    );
    let total =
        |p0: f64, p2: f64| ((4.0 * p0 + 1.0 / 2.0) / 5.0 * (4.0 * p2 + 1.0 / 12.0) / 5.0).ln();
    for (model, expected) in [
        (Model::G, total(0.75, 0.0)),
        (
            Model::Poisson,
            total((-0.25f64).exp(), (-0.25f64).exp() / 32.0),
        ),
        (
            Model::LengthPoisson,
            total((-0.5f64).exp(), (-1f64).exp() / 2.0),
        ),
    ] {
        assert_close(
            result.overall.models[&model].mean_log_likelihood,
            expected,
            1e-12,
        );
    }
    assert_eq!(result.overall.models[&Model::LengthPoisson].wins, 1);
    assert_eq!(result.overall.g_vs_poisson.poisson_wins, 1);
}

#[test]
fn no_terms_give_zeros() {
    let comparison = compare::<Vec<Posting>>(&[], &Lengths::new(vec![3]));
    assert!(comparison.bands.is_empty());
    assert!(!serde_json::to_string(&comparison).unwrap().contains("null"));
}

#[test]
fn zipf_curves_rank_terms_and_counts() {
    let zipf = Zipf::new([2, 12, 0, 2, 4]);
    let ranks: Vec<_> = zipf
        .ranks
        .iter()
        .map(|p| (p.rank, p.cf, p.frequency))
        .collect();
    assert_eq!(ranks, [(1.0, 12, 0.6), (2.0, 4, 0.2), (3.5, 2, 0.1)]);
    assert_close(zipf.ranks[2].product, 0.35, 1e-12);
    let spectrum: Vec<_> = zipf
        .spectrum
        .iter()
        .map(|p| (p.cf, p.terms, p.product))
        .collect();
    assert_eq!(spectrum, [(2, 2, 0.5), (4, 1, 0.5), (12, 1, 0.75)]);
}
