//! The worked example of Frantzi, Ananiadou and Mima (2000), section 2.3.1.

use mw_core::Method;
use mw_core::terms::{c_values, containers};

use crate::everything;
use crate::random::corpus;

#[test]
fn c_values_are_the_published_ones() {
    // The words before "basal cell carcinoma", the uses that no longer term holds, cf, C-value.
    let published = [
        ("", 958, 984, 1551.36),
        ("adenoid cystic ", 5, 5, 11.6096),
        ("cystic ", 6, 11, 12.0),
        ("ulcerated ", 7, 7, 14.0),
        ("recurrent ", 5, 5, 10.0),
        ("circumscribed ", 3, 3, 6.0),
    ];
    let asked = published.map(|(before, ..)| format!("{before}basal cell carcinoma"));
    let texts: Vec<String> = (asked.iter().zip(published))
        .flat_map(|(term, (_, free, ..))| std::iter::repeat_n(term.clone(), free))
        .collect();
    let wanted = everything(Method::Phrases, 1).wanted;
    let terms = corpus(&texts).count(&asked, wanted).unwrap();

    assert_eq!(
        containers(&terms, &terms).unwrap()[..3],
        [vec![1, 2, 3, 4, 5], vec![], vec![1]]
    );
    for ((term, value), (.., cf, expected)) in terms
        .iter()
        .zip(c_values(&terms.clone().into()).unwrap())
        .zip(published)
    {
        assert_eq!(term.cf, cf);
        assert!((value - expected).abs() < 5e-3, "{}: {value}", term.text());
    }
}
