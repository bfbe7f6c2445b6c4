//! Random charts of each game, as text.

use std::fmt::Write;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

/// A `.ksh` chart that can be written on a grid of any fineness.
#[derive(Debug, Clone)]
pub struct Ksh {
    pub measures: Vec<KshMeasure>,
}

#[derive(Debug, Clone)]
pub struct KshMeasure {
    pub signature: &'static str,
    pub rows: Vec<KshRow>,
}

#[derive(Debug, Clone)]
pub struct KshRow {
    pub option: &'static str,
    /// Four BT, two FX and two laser characters.
    pub cells: [char; 8],
}

impl Ksh {
    /// With `fineness` rows in place of each one.
    pub fn text(&self, fineness: usize) -> String {
        let mut text = "title=Generated\nt=150\n--\n".to_owned();
        let mut is_open = [false; 2];
        for measure in &self.measures {
            let _ = writeln!(text, "beat={}", measure.signature);
            for row in &measure.rows {
                let mut filler = row.cells;
                for (lane, cell) in filler.iter_mut().enumerate() {
                    *cell = match (lane, *cell) {
                        (0..4, '1') | (4..6, '2') => '0',
                        (0..6, held) => held,
                        (_, laser) => {
                            is_open[lane - 6] = laser != '-' && (laser != ':' || is_open[lane - 6]);
                            if is_open[lane - 6] { ':' } else { '-' }
                        }
                    };
                }
                let _ = writeln!(text, "{}", row.option);
                for [a, b, c, d, e, f, g, h] in
                    [row.cells].into_iter().chain(std::iter::repeat_n(filler, fineness - 1))
                {
                    let _ = writeln!(text, "{a}{b}{c}{d}|{e}{f}|{g}{h}");
                }
            }
            text.push_str("--\n");
        }
        text
    }
}

pub fn ksh() -> impl Strategy<Value = Ksh> {
    const OPTIONS: &[&str] = &[
        "t=90",
        "t=333.3",
        "t=12",
        "t=2400",
        "stop=24",
        "laserrange_l=2x",
        "laserrange_r=2x",
        "laser_l_curve=0.5;0",
        "laser_r_curve=0.1;0.9",
        "fx-l=Gate;8",
        "fx-r_se=clap",
        "zoom_top=40",
        "tilt=-1",
        "//remark",
    ];
    let (button, laser) = (
        || select(&['0', '0', '0', '0', '1', '2', '2'][..]),
        || select(&['-', '-', ':', ':', ':', '0', 'C', 'P', 'b', 'o'][..]),
    );
    let cells = [button(), button(), button(), button(), button(), button(), laser(), laser()];
    let row = (prop_oneof![4 => Just(""), 1 => select(OPTIONS)], cells)
        .prop_map(|(option, cells)| KshRow { option, cells });
    let rows =
        select(&[1, 2, 3, 4, 7, 8, 12, 16, 32][..]).prop_flat_map(move |count| vec(row.clone(), count));
    let signature = select(&["4/4", "4/4", "4/4", "3/4", "7/8", "5/6", "1/16", "24/4"][..]);
    vec((signature, rows).prop_map(|(signature, rows)| KshMeasure { signature, rows }), 1..10)
        .prop_map(|measures| Ksh { measures })
}

/// A chart for two pads, so its file's name must say "double".
pub fn ksf() -> impl Strategy<Value = String> {
    let row = vec(select(&['0', '0', '0', '0', '0', '1', '4'][..]), 10)
        .prop_map(|cells| cells.into_iter().collect::<String>() + "000\n");
    let command = select(&["|B60|\n", "|B400|\n", "|T3|\n", "|T8|\n", "|D250|\n", "|E2|\n", "|X2|\n"][..])
        .prop_map(str::to_owned);
    let lines = vec(prop_oneof![9 => row, 1 => command], 1..90);
    lines.prop_map(|lines| {
        format!(
            "#TITLE:Generated;\n#BPM:140;\n#TICKCOUNT:2;\n#STEP:\n{}0000000000000\n2222222222222\n",
            lines.concat()
        )
    })
}

/// One chart of any layout, with every kind of cell and of timing.
pub fn ssc() -> impl Strategy<Value = String> {
    const STYLES: &[(&str, usize)] = &[
        ("pump-single", 5),
        ("pump-halfdouble", 6),
        ("pump-routine", 10),
        ("dance-solo", 6),
        ("dance-double", 8),
        ("dance-couple", 8),
    ];
    const CELLS: &[&str] =
        &["0", "0", "0", "0", "0", "0", "1", "1", "2", "3", "3", "4", "M", "L", "F", "Y", "{1|v|1|0}"];
    let list = |values: &'static [&'static str]| {
        let entry = (1..120, select(values))
            .prop_map(|(twelfths, value)| format!("{:.3}={value}", f64::from(twelfths) / 12.0));
        vec(entry, 0..4).prop_map(|entries| entries.join(","))
    };
    let timing = [list(&["60", "400", "-300"]), list(&["0.25", "-0.5"]), list(&["0.1"]), list(&["0.5", "3"])];
    (select(STYLES), timing).prop_flat_map(|((style, lanes), [tempos, stops, delays, warps])| {
        let row = vec(select(CELLS), lanes).prop_map(|cells| cells.concat());
        vec(vec(row, 1..13).prop_map(|rows| rows.join("\n")), 4..7).prop_map(move |measures| {
            format!(
                "#TITLE:Generated;\n#BPMS:0=140,{tempos},11=140;\n#STOPS:{stops};\n#DELAYS:{delays};\n#WARPS:{warps};\n#NOTEDATA:;\n#STEPSTYPE:{style};\n#NOTES:\n{}\n;\n",
                measures.join("\n,\n")
            )
        })
    })
}

pub fn ucs() -> impl Strategy<Value = String> {
    let row = vec(select(&['.', '.', '.', '.', 'X', 'M', 'H', 'W'][..]), 5)
        .prop_map(|cells| String::from_iter(cells) + "\n");
    let block = (select(&[70, 140, 600][..]), select(&[0, 0, 120][..]), 1..6, 1..8, vec(row, 1..24));
    let block = block.prop_map(|(bpm, delay, beats, split, rows)| {
        format!(":BPM={bpm}\n:Delay={delay}\n:Beat={beats}\n:Split={split}\n{}", rows.concat())
    });
    vec(block, 1..5).prop_map(|blocks| format!(":Format=1\n:Mode=Single\n{}", blocks.concat()))
}

/// A version 3 difficulty.
pub fn beatmap() -> impl Strategy<Value = String> {
    let list = |most: usize| {
        let object = (0..480, 0..4, 0..3, 0..2, 0..9, 1..24).prop_map(|(step, x, y, hand, direction, length)| {
            let (beat, tail, bpm) = (f64::from(step) / 12.0, f64::from(step + length) / 12.0, 20 * length);
            let (far_x, far_y) = (length % 4, length % 3);
            format!(
                r#"{{"b":{beat},"x":{x},"y":{y},"c":{hand},"d":{direction},"w":1,"h":{length},"tb":{tail},"tx":{far_x},"ty":{far_y},"mu":1,"tmu":1,"sc":4,"s":1,"m":{bpm},"r":15}}"#
            )
        });
        vec(object, 0..most).prop_map(|objects| objects.join(","))
    };
    [list(60), list(8), list(8), list(5), list(5), list(4), list(4)].prop_map(|[notes, bombs, walls, arcs, chains, tempos, turns]| {
        format!(
            r#"{{"version":"3.3.0","colorNotes":[{notes}],"bombNotes":[{bombs}],"obstacles":[{walls}],"sliders":[{arcs}],"burstSliders":[{chains}],"bpmEvents":[{tempos}],"rotationEvents":[{turns}]}}"#
        )
    })
}

/// A file name and its text, of any game.
pub fn any_chart() -> impl Strategy<Value = (&'static str, String)> {
    prop_oneof![
        2 => ksh().prop_map(|chart| ("chart.ksh", chart.text(1))),
        1 => ksf().prop_map(|text| ("Double.ksf", text)),
        2 => ssc().prop_map(|text| ("song.ssc", text)),
        1 => ucs().prop_map(|text| ("CS001.ucs", text)),
        1 => beatmap().prop_map(|text| ("Expert.dat", text)),
    ]
}
