//! Collects a difficulty as it is parsed. Keys come in any order, so what depends on the version waits for the end.

use lanesheet_locales::{Message, message};

use super::decode::{self, Direction};
use super::fields::{Fault, Field, Fields, Noodle};
use super::indexed::Rows;
use super::lists::{List, Path};
use crate::games::beatsaber::{Hand, JumpSpeedEvent, Objects, Rotation};
use crate::model::{Beat, Code, Marker, Place, Report, Tempo};

/// Real chains have up to a few hundred.
const MAX_SLICES: f64 = 10_000.0;
const V2_BOMB: f64 = 3.0;

#[derive(Default)]
pub(super) struct DifficultyBuilder {
    pub objects: Objects,
    pub rows: Rows,
    pub tempos: Vec<Tempo>,
    /// Version 2 events of type 10, which set the tempo before 2.5 and light something after.
    pub old_tempos: Vec<(Tempo, usize)>,
    pub grid_changes: Vec<Tempo>,
    pub report: Report,
    /// How many objects have been kept.
    pub count: usize,
    /// The previous object's beat, in the list being read.
    pub last_beat: Beat,
    /// Version 1 keeps its tempo in the difficulty.
    pub own_bpm: Option<f64>,
    pub own_jump_speed: Option<f64>,
    pub has_v2_lists: bool,
    pub has_track_events: bool,
    /// Major and minor.
    pub version: Option<(u32, u32)>,
    has_rows: bool,
    has_tracks: bool,
    has_own_animation: bool,
}

impl DifficultyBuilder {
    pub fn set_version(&mut self, text: &str) {
        let mut numbers = text.split('.').map(|number| number.trim().parse().ok());
        self.version = numbers.next().flatten().map(|major| (major, numbers.next().flatten().unwrap_or(0)));
    }

    /// With no version, the file's structure decides.
    pub fn is_v4(&self) -> bool {
        self.has_rows || self.version.is_some_and(|(major, _)| major >= 4)
    }

    pub fn is_animated(&self) -> bool {
        self.has_own_animation || self.has_tracks && self.has_track_events
    }

    pub fn note_list(&mut self, list: List) {
        self.has_v2_lists |= matches!(list, List::V2Notes | List::V2Walls);
        self.has_rows |= list.holds_rows();
    }

    pub fn reject_list(&mut self, path: Path) {
        let Path { parent, list, .. } = path;
        self.report.add(
            Code::BadObject,
            Place::path(&format_args!("{parent}{list}")),
            message!("not-a-list"),
        );
    }

    pub fn add(&mut self, list: List, fields: &Fields, path: Path) {
        let beat = Beat(fields[Field::B]);
        match list {
            List::V2Events => return self.add_v2_event(fields, path),
            // A bookmark's `c` is a colour, which is no number.
            List::Bookmarks if beat.0.is_finite() => {
                self.objects.bookmarks.push(Marker::new(beat, &fields.name));
            }
            _ if fields.fault.is_some() => {
                self.rows.add(list, None);
                self.reject_malformed(fields, path);
            }
            List::Tempos => self.add_tempo(Tempo { beat, bpm: fields[Field::M] }, path),
            List::GridChanges => self.grid_changes.push(Tempo { beat, bpm: fields[Field::M] }),
            _ if list.holds_rows() => {
                let is_sound = list != List::ChainRows || self.check_slices(fields[Field::C], path, None);
                self.check_direction(list, fields, path);
                self.rows.add(list, is_sound.then_some(fields));
            }
            _ => {
                if self.add_object(list, fields, path).is_some() && (self.version.is_none() || self.is_v4()) {
                    self.rows.refer(list, fields);
                }
            }
        }
        self.count += 1;
    }

    /// `None` if it is left out.
    fn add_object(&mut self, list: List, fields: &Fields, path: Path) -> Option<()> {
        let (beat, fake) = (
            Beat(fields[Field::B]),
            fields.noodle(Noodle::Fake).is_some_and(|flag| flag != 0.0) || path.list.starts_with("fake"),
        );
        self.check_time(fields, path);
        self.has_tracks |= fields.has_track;
        self.has_own_animation |= fields.is_animated;
        match list {
            List::V2Notes if fields[Field::T] == V2_BOMB => {
                self.objects.bombs.push(decode::bomb(fields, fake));
            }
            List::V2Notes | List::Notes => {
                let hand =
                    self.hand(fields[if list == List::Notes { Field::C } else { Field::T }], path, beat)?;
                self.check_direction(list, fields, path);
                self.objects.notes.push(decode::note(fields, hand, fake));
            }
            List::Bombs => self.objects.bombs.push(decode::bomb(fields, fake)),
            List::V2Walls => self.objects.walls.push(decode::v2_wall(fields, fake)),
            List::Walls => self.objects.walls.push(decode::wall(fields, fake)),
            List::Arcs => {
                let hand = self.hand(fields[Field::C], path, beat)?;
                self.objects.arcs.push(decode::arc(fields, hand));
            }
            List::Chains => {
                let hand = self.hand(fields[Field::C], path, beat)?;
                self.check_slices(fields[Field::Slices], path, Some(beat)).then_some(())?;
                self.objects.chains.push(decode::chain(fields, hand, Field::Slices, fake));
            }
            List::Rotations => {
                let (late, degrees) = (fields[Field::E] != 0.0, decode::bounded(fields[Field::R]));
                self.objects.rotations.push(Rotation { beat, late, degrees });
            }
            List::JumpSpeeds => {
                self.objects.jump_speed_events.push(JumpSpeedEvent { beat, ..JumpSpeedEvent::default() });
            }
            _ => return None,
        }
        Some(())
    }

    fn add_v2_event(&mut self, fields: &Fields, path: Path) {
        let beat = Beat(fields[Field::B]);
        match fields[Field::T] {
            10.0 | 14.0 | 15.0 | 100.0 if fields.fault.is_some() => {
                return self.reject_malformed(fields, path);
            }
            100.0 => self.add_tempo(Tempo { beat, bpm: fields[Field::FloatValue] }, path),
            10.0 if self.version.is_none_or(|version| version < (2, 5)) => {
                self.old_tempos.push((Tempo { beat, bpm: fields[Field::Value] }, path.index));
            }
            kind @ (14.0 | 15.0) => {
                self.objects.rotations.push(Rotation {
                    beat,
                    late: kind == 15.0,
                    degrees: decode::v2_rotation(fields),
                });
            }
            _ => return,
        }
        self.check_time(fields, path);
        self.count += 1;
    }

    fn add_tempo(&mut self, tempo: Tempo, path: Path) {
        if tempo.bpm > 0.0 {
            self.tempos.push(tempo);
        } else {
            self.report.add(
                Code::BadTempo,
                Place::path(&path).at(tempo.beat),
                message!("tempo-not-positive"),
            );
        }
    }

    fn hand(&mut self, code: f64, path: Path, beat: Beat) -> Option<Hand> {
        let hand = decode::hand(code);
        if hand.is_none() {
            self.reject(path, Some(beat), message!("neither-hand"));
        }
        hand
    }

    fn check_direction(&mut self, list: List, fields: &Fields, path: Path) {
        if matches!(list, List::V2Notes | List::Notes | List::NoteRows)
            && Direction::of(fields[Field::D]).is_none()
        {
            let place = if list == List::NoteRows {
                Place::path(&path)
            } else {
                Place::path(&path).at(Beat(fields[Field::B]))
            };
            self.report.add(Code::BadDirection, place, message!("bad-direction"));
        }
    }

    fn check_slices(&mut self, slices: f64, path: Path, beat: Option<Beat>) -> bool {
        if slices > MAX_SLICES {
            self.reject(path, beat, message!("too-many-slices", most = MAX_SLICES));
        }
        slices <= MAX_SLICES
    }

    fn reject(&mut self, path: Path, beat: Option<Beat>, message: Message) {
        self.report.add(Code::BadObject, Place::path(&path).at(beat), message);
    }

    fn reject_malformed(&mut self, fields: &Fields, path: Path) {
        let message = match &fields.fault {
            Some(Fault::NotANumber(key)) => message!("malformed-field", field = format!("\"{key}\"")),
            Some(Fault::NotAnObject) | None => message!("malformed-object"),
        };
        self.reject(path, fields.has_time.then_some(Beat(fields[Field::B])), message);
    }

    /// From version 3 on, a time of 0 is left out on purpose, but such an object comes first in its list.
    fn check_time(&mut self, fields: &Fields, path: Path) {
        if !fields.has_time
            && (fields.names_time || path.list.starts_with('_') || self.last_beat > Beat::ZERO)
        {
            self.report.add(Code::MissingTime, Place::path(&path).at(Beat::ZERO), message!("missing-time"));
        }
        self.last_beat = Beat(fields[Field::B]);
    }
}
