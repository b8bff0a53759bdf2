//! The eight tables of Zhang, Yoshida and Tang (2007).

use mw_core::stats::Model;

use crate::{assert_close, fit, parameter};

/// A table's histogram with its right values; the paper's own errors have a few misprints.
struct Table {
    histogram: &'static str,
    lambda: f64,
    alpha_gamma_burstiness: [f64; 3],
    /// Gross and local error, then both over observed counts only.
    poisson_errors: [f64; 4],
    g_errors: [f64; 4],
}

const TABLES: [Table; 8] = [
    // 纳米材料
    Table {
        histogram: "165,9,0,2,1,1,0,0,2,0,0,1,0,0,0,1,0,1,0,0,0,0,0,0,0,0,1",
        lambda: 0.592391,
        alpha_gamma_burstiness: [0.103261, 0.526316, 10.0],
        poisson_errors: [0.76808, 0.145663, 0.671012, 0.048595],
        g_errors: [0.064403, 0.064403, 0.032202, 0.032202],
    },
    // 生态环境
    Table {
        histogram: "149,13,8,3,2,2,3,0,0,1,0,0,1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,1",
        lambda: 0.733696,
        alpha_gamma_burstiness: [0.190217, 0.628571, 5.545455],
        poisson_errors: [0.765364, 0.154095, 0.765352, 0.154083],
        g_errors: [0.073809, 0.073809, 0.047865, 0.047865],
    },
    // crude oil
    Table {
        histogram: "1850,127,50,12,2,0,2,0,1",
        lambda: 0.142368,
        alpha_gamma_burstiness: [0.094912, 0.345361, 2.447761],
        poisson_errors: [0.122687, 0.023558, 0.122686, 0.023557],
        g_errors: [0.006123, 0.006123, 0.00538, 0.00538],
    },
    // interest rates
    Table {
        histogram: "1885,87,41,20,5,2,3,0,1",
        lambda: 0.139432,
        alpha_gamma_burstiness: [0.077789, 0.45283, 2.75],
        poisson_errors: [0.157444, 0.026362, 0.157444, 0.026362],
        g_errors: [0.004623, 0.004623, 0.004238, 0.004238],
    },
    // 基础研究
    Table {
        histogram: "91,37,21,12,8,4,6,1,2,0,0,0,1,0,0,0,0,0,1",
        lambda: 1.391304,
        alpha_gamma_burstiness: [0.505435, 0.602151, 3.910714],
        poisson_errors: [0.636161, 0.245346, 0.636146, 0.24533],
        g_errors: [0.068914, 0.068914, 0.054605, 0.054605],
    },
    // 科学问题
    Table {
        histogram: "91,38,23,11,6,3,4,2,1,1,2,1,0,1",
        lambda: 1.38587,
        alpha_gamma_burstiness: [0.505435, 0.591398, 3.945455],
        poisson_errors: [0.624556, 0.240004, 0.624556, 0.240004],
        g_errors: [0.081038, 0.081038, 0.077374, 0.077374],
    },
    // United States
    Table {
        histogram: "1786,163,51,26,12,3,1,0,0,1,1",
        lambda: 0.210861,
        alpha_gamma_burstiness: [0.126223, 0.368217, 2.821053],
        poisson_errors: [0.182056, 0.027138, 0.182056, 0.027138],
        g_errors: [0.005468, 0.005468, 0.004742, 0.004742],
    },
    // Soviet Union
    Table {
        histogram: "1941,64,27,8,2,2",
        lambda: 0.078278,
        alpha_gamma_burstiness: [0.050391, 0.378641, 2.461538],
        poisson_errors: [0.082146, 0.016172, 0.082146, 0.016172],
        g_errors: [0.001444, 0.001444, 0.001254, 0.001254],
    },
];

#[test]
fn every_value_of_the_tables_is_reproduced() {
    for table in TABLES {
        let fit = fit(table.histogram);
        assert_close(
            parameter(&fit, Model::Poisson, "lambda"),
            table.lambda,
            1e-5,
        );
        for (name, value) in ["alpha", "gamma", "burstiness"]
            .into_iter()
            .zip(table.alpha_gamma_burstiness)
        {
            assert_close(parameter(&fit, Model::G, name), value, 1e-5);
        }
        for (model, expected) in [
            (Model::Poisson, table.poisson_errors),
            (Model::G, table.g_errors),
        ] {
            let errors = fit.models[&model].errors;
            assert_close(errors.gross, expected[0], 1e-5);
            assert_close(errors.local, expected[1], 1e-5);
            assert_close(errors.gross_observed, expected[2], 1e-5);
            assert_close(errors.local_observed, expected[3], 1e-5);
        }
    }
}
