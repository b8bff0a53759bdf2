//! Every command gives the same result when nothing fits in its memory budget.

use multiwords::collection::workspace_of;
use multiwords::compare::Comparing;
use multiwords::extract::{Extraction, Field};
use multiwords::kwic::{Concordance, Order, looking_for};
use multiwords::languages::Language;
use multiwords::matrix::{FILES, Fitted, weighting, write_folder, write_list};
use multiwords::report::report;
use multiwords::write::{Envelope, Folder, Format, Table, write};
use multiwords::{Collection, Settings};

const QUERIES: [&str; 4] = ["the", "THE", "* of", "的"];

/// Some documents of the English and the Chinese sample.
fn collection(budget: usize, skipped: usize) -> Collection {
    let text = |line: &str| {
        let document: serde_json::Value = serde_json::from_str(line).unwrap();
        document["text"].as_str().unwrap().to_owned()
    };
    let samples = ["en", "zh"].map(|code| Language::by_code(code).unwrap().sample);
    let lines = samples
        .into_iter()
        .flat_map(|sample| sample.lines().skip(skipped));
    let settings = Settings {
        workspace: workspace_of(budget),
        ..Settings::default()
    };
    let settings = looking_for(settings, &QUERIES.map(String::from));
    Collection::of_texts(lines.map(text), settings).unwrap()
}

fn written(table: &dyn Table) -> String {
    let mut bytes = Vec::new();
    write(table, Format::Tsv, &Envelope::new("rows"), &mut bytes).unwrap();
    String::from_utf8(bytes).unwrap()
}

fn rare_terms_too() -> Extraction<'static> {
    Extraction {
        min_count: 1,
        ..Extraction::default()
    }
}

fn assert_same_within_any_budget(result: impl Fn(&Collection) -> String) {
    let whole = result(&collection(usize::MAX, 0));
    assert!(whole.len() > 5_000, "{whole}");
    for budget in [0, 20_000] {
        assert!(result(&collection(budget, 0)) == whole, "{budget} bytes");
    }
}

#[test]
fn a_sorted_list_with_columns_and_a_reference() {
    let reference = collection(usize::MAX, 12);
    for (sort, top) in [
        (None, None),
        (Some(Field::Dp), Some(90)),
        (Some(Field::CValue), None),
    ] {
        let extraction = Extraction {
            sort,
            top,
            columns: vec![Field::Dp, Field::CValue],
            reference: Some(&reference),
            ..rare_terms_too()
        };
        assert_same_within_any_budget(|all| written(&extraction.run_paged(all).unwrap().table()));
    }
}

#[test]
fn a_concordance() {
    let queries = QUERIES.map(String::from);
    for order in [Order::Document, Order::Left] {
        assert_same_within_any_budget(|all| {
            written(&Concordance::new(all, &queries, 20, order).unwrap())
        });
    }
}

#[test]
fn a_comparison_and_a_report() {
    assert_same_within_any_budget(|all| {
        let comparisons = Comparing::default().run(all).unwrap();
        let page = report(all, &Extraction::default(), "").unwrap().html();
        serde_json::to_string(&comparisons).unwrap() + &page
    });
}

#[test]
fn a_matrix_from_pages_and_one_from_memory() {
    let (extraction, weighting) = (rare_terms_too(), weighting("bm25", None).unwrap());
    let files = |fill: &dyn Fn(Folder)| {
        let folder = tempfile::tempdir().unwrap();
        fill(Folder::new(folder.path(), &FILES, &[] as &[&str]).unwrap());
        FILES
            .map(|name| std::fs::read_to_string(folder.path().join(name)).unwrap())
            .concat()
    };
    assert_same_within_any_budget(|all| {
        let list = extraction.with_postings().run_paged(all).unwrap();
        let paged = files(&|folder| _ = write_list(folder, all, &list, weighting).unwrap());
        let Fitted {
            vocabulary, counts, ..
        } = Fitted::new(all, &extraction, weighting).unwrap();
        assert!(
            paged == files(&|folder| _ = write_folder(folder, all, &vocabulary, &counts).unwrap())
        );
        paged
    });
}
