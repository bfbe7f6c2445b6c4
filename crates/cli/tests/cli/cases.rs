//! Each invented chart in `tests/fixtures/cases` against its timeline in `tests/fixtures/answers`.

use std::path::PathBuf;

use lanesheet_testkit::project_path;
use rstest::rstest;
use serde_json::{Value, json};

use crate::lanesheet;

fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap_or_else(|| panic!("{value} is no list"))
}

fn number(value: &Value) -> f64 {
    value.as_f64().or(value.as_bool().map(f64::from)).unwrap_or_else(|| panic!("{value} is no number"))
}

/// One of a chart's lists as the answers tabulate it.
fn items(chart: &Value, name: &str) -> Vec<Value> {
    let lasers = if chart["game"] == "ksm" { list(&chart["lasers"]) } else { &[] };
    let points =
        lasers.iter().flat_map(|laser| list(&laser["points"]).iter().map(move |point| (laser, point)));
    match name {
        "measures" => {
            let last = list(&chart["notes"])
                .iter()
                .chain(points.map(|(_, point)| point))
                .map(|item| number(&item["beat"]))
                .fold(0.0, f64::max);
            list(&chart[name])
                .iter()
                .filter(|beat| number(beat) < last - 2e-4)
                .map(|beat| json!({ "beat": beat }))
                .collect()
        }
        "lasers" => {
            let row = |(laser, point): (&Value, &Value)| {
                let bend = point.get("curve").map_or(0.0, |curve| number(&curve[1]) - number(&curve[0]));
                json!({ "knob": laser["knob"], "wide": laser["wide"], "start": laser["points"][0]["beat"], "beat": point["beat"], "from": point["from"], "to": point["to"], "bend": bend })
            };
            points.map(row).collect()
        }
        _ => list(&chart[name]).iter().filter(|item| item["fake"] != true).cloned().collect(),
    }
}

fn check(chart: &Value, name: &str, expected: &Value, case: &str) {
    match name {
        "warns" => {
            let is_warning = |found: &Value| found["severity"].as_str().unwrap() != "note";
            assert_eq!(list(&chart["diagnostics"]).iter().any(is_warning), *expected, "{case} {name}");
        }
        "stats" => expected
            .as_object()
            .unwrap()
            .iter()
            .for_each(|(stat, value)| assert_eq!(&chart[name][stat], value, "{case} {stat}")),
        _ if expected.is_object() => {
            let row = |item: &Value| {
                list(&expected["fields"])
                    .iter()
                    .map(|field| {
                        item.get(field.as_str().unwrap()).unwrap_or_else(|| panic!("{name} lacks {field}"))
                    })
                    .map(number)
                    .collect::<Vec<f64>>()
            };
            let mut rows: Vec<Vec<f64>> = items(chart, name).iter().map(row).collect();
            rows.sort_by_key(|row| row.iter().map(|value| (value * 1e5).round() as i64).collect::<Vec<_>>());
            let is_like = |(row, right): (&Vec<f64>, &Value)| {
                row.len() == list(right).len()
                    && row.iter().zip(list(right)).all(|(a, b)| (a - number(b)).abs() <= 2e-4)
            };
            let right = list(&expected["rows"]);
            assert!(
                rows.len() == right.len() && rows.iter().zip(right).all(is_like),
                "{case} {name}: {rows:?} should be {right:?}"
            );
        }
        _ => assert_eq!(&chart[name], expected, "{case} {name}"),
    }
}

#[rstest]
fn has_its_known_timeline(
    #[base_dir = "../../tests/fixtures/answers"]
    #[files("**/*.json")]
    path: PathBuf,
) {
    let answers = project_path("tests/fixtures/answers").canonicalize().unwrap();
    let case = path.strip_prefix(answers).unwrap().with_extension("").display().to_string();
    let dump = lanesheet(&project_path("tests/fixtures/cases"), &format!("dump {case}")).json();
    let answer: Value = serde_json::from_slice(&std::fs::read(&path).unwrap()).unwrap();
    for (file, fields) in answer.as_object().unwrap() {
        let chart = list(&dump["charts"]).iter().find(|chart| chart["id"] == **file);
        let chart = chart.unwrap_or_else(|| panic!("{case} lacks {file}"));
        fields.as_object().unwrap().iter().for_each(|(name, expected)| check(chart, name, expected, &case));
    }
}
