use lanesheet_core::{Message, message};

use crate::paint::LegendExample;
use crate::view::Layout;

fn sample(name: Message, lists: &str) -> LegendExample {
    LegendExample { name, text: format!(r#"{{"version":"3.0.0",{lists}}}"#) }
}

/// Each note is a beat, then a lane, a layer, a hand and a direction.
fn notes(notes: &[(f32, [u8; 4])]) -> String {
    let note = |(b, [x, y, c, d]): &(f32, [u8; 4])| format!(r#"{{"b":{b},"x":{x},"y":{y},"c":{c},"d":{d}}}"#);
    format!(r#""colorNotes":[{}]"#, notes.iter().map(note).collect::<Vec<_>>().join(","))
}

pub(super) fn technique_samples() -> Vec<LegendExample> {
    vec![
        sample(message!("legend-parity"), &notes(&[(0.5, [1, 0, 0, 1]), (0.5, [3, 0, 1, 0])])),
        sample(message!("legend-reset"), &notes(&[(0.25, [1, 0, 1, 1]), (0.65, [3, 0, 1, 1])])),
    ]
}

pub(super) fn samples(layout: Layout) -> Vec<LegendExample> {
    let wall =
        |x: i8, y: u8, w: u8| format!(r#""obstacles":[{{"b":0.3,"d":0.5,"x":{x},"y":{y},"w":{w},"h":5}}]"#);
    let chain = r#","burstSliders":[{"b":0.5,"x":1,"y":2,"d":1,"tb":0.55,"tx":1,"ty":0,"sc":4,"s":1}]"#;
    let arc = r#","sliders":[{"b":0.2,"d":3,"mu":0.5,"tb":0.8,"tx":2,"tc":3,"tmu":0.5}]"#;
    let mut samples = vec![
        sample(message!("legend-hands"), &notes(&[(0.5, [1, 0, 0, 1]), (0.5, [2, 0, 1, 0])])),
        sample(
            message!("legend-layers"),
            &notes(&[(0.5, [1, 0, 1, 3]), (0.5, [2, 1, 1, 3]), (0.5, [3, 2, 1, 3])]),
        ),
        sample(message!("legend-stack"), &notes(&[(0.5, [1, 0, 0, 1]), (0.5, [1, 1, 0, 1])])),
        sample(message!("legend-dot"), &notes(&[(0.5, [1, 1, 0, 8])])),
        sample(message!("legend-chain"), &(notes(&[(0.5, [1, 2, 0, 1])]) + chain)),
        sample(message!("legend-bomb"), r#""bombNotes":[{"b":0.5,"x":1,"y":0}]"#),
        sample(message!("legend-wall"), &wall(0, 0, 2)),
        sample(message!("legend-crouch-wall"), &wall(0, 2, 4)),
    ];
    if layout != Layout::Frames {
        samples.extend([
            sample(message!("legend-decorative-wall"), &wall(-3, 0, 1)),
            sample(message!("legend-arc"), &(notes(&[(0.2, [0, 0, 0, 3]), (0.8, [2, 0, 0, 3])]) + arc)),
        ]);
    }
    if layout == Layout::Posts {
        samples
            .push(sample(message!("legend-swings"), &notes(&[(0.25, [1, 0, 1, 1]), (0.75, [3, 1, 1, 0])])));
    }
    samples
}
