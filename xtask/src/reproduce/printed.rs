//! What Zhang, Yoshida and Tang (2007) print.

/// One of the paper's tables.
pub struct Table {
    pub term: &'static str,
    pub language: &'static str,
    /// The documents with 0, 1, 2, … occurrences that give the table's shares.
    pub histogram: &'static str,
    /// Poisson's gross and local error, and G's, ×10⁻².
    pub errors: [f64; 3],
}

/// The terms that the paper found in Reuters, and in its Chinese reports.
pub const ENGLISH_TERMS: u64 = 4_024;
pub const CHINESE_TERMS: u64 = 5_087;

/// Rank × frequency "for most cases", in both collections.
pub const ZIPF_RANGE: std::ops::RangeInclusive<f64> = 0.02..=0.1;

/// Tables 1 to 8.
pub const TABLES: [Table; 8] = [
    Table {
        term: "纳米材料",
        language: "zh",
        histogram: "165,9,0,2,1,1,0,0,2,0,0,1,0,0,0,1,0,1,0,0,0,0,0,0,0,0,1",
        errors: [67.09, 4.85, 3.08],
    },
    Table {
        term: "生态环境",
        language: "zh",
        histogram: "149,13,8,3,2,2,3,0,0,1,0,0,1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,1",
        errors: [76.45, 15.32, 4.77],
    },
    Table {
        term: "crude oil",
        language: "en",
        histogram: "1850,127,50,12,2,0,2,0,1",
        errors: [12.29, 2.37, 0.55],
    },
    Table {
        term: "interest rates",
        language: "en",
        histogram: "1885,87,41,20,5,2,3,0,1",
        errors: [17.54, 4.44, 1.97],
    },
    Table {
        term: "基础研究",
        language: "zh",
        histogram: "91,37,21,12,8,4,6,1,2,0,0,0,1,0,0,0,0,0,1",
        errors: [63.62, 24.54, 5.45],
    },
    Table {
        term: "科学问题",
        language: "zh",
        histogram: "91,38,23,11,6,3,4,2,1,1,2,1,0,1",
        errors: [67.3, 28.84, 12.59],
    },
    Table {
        term: "United States",
        language: "en",
        histogram: "1786,163,51,26,12,3,1,0,0,1,1",
        errors: [18.22, 2.72, 0.46],
    },
    Table {
        term: "Soviet Union",
        language: "en",
        histogram: "1941,64,27,8,2,2",
        errors: [8.22, 1.62, 0.12],
    },
];
