//! The lists that a difficulty's file may hold, under every version's names.

#[derive(Clone, Copy, PartialEq)]
pub(super) enum List {
    /// Version 2 has notes and bombs in one list, and tempo and rotation among the lights.
    V2Notes,
    V2Walls,
    V2Events,
    Notes,
    Bombs,
    Walls,
    Arcs,
    Chains,
    Rotations,
    Tempos,
    JumpSpeeds,
    /// Version 4 keeps all but an object's beat in rows that objects share.
    NoteRows,
    BombRows,
    WallRows,
    ArcRows,
    ChainRows,
    RotationRows,
    JumpSpeedRows,
    Bookmarks,
    GridChanges,
}

const LISTS: [(&str, List); 30] = [
    ("_notes", List::V2Notes),
    ("_obstacles", List::V2Walls),
    ("_events", List::V2Events),
    ("_sliders", List::Arcs),
    ("_bookmarks", List::Bookmarks),
    ("_BPMChanges", List::GridChanges),
    ("colorNotes", List::Notes),
    ("bombNotes", List::Bombs),
    ("obstacles", List::Walls),
    ("sliders", List::Arcs),
    ("burstSliders", List::Chains),
    ("rotationEvents", List::Rotations),
    ("bpmEvents", List::Tempos),
    ("bookmarks", List::Bookmarks),
    ("BPMChanges", List::GridChanges),
    ("fakeColorNotes", List::Notes),
    ("fakeBombNotes", List::Bombs),
    ("fakeObstacles", List::Walls),
    ("fakeBurstSliders", List::Chains),
    ("arcs", List::Arcs),
    ("chains", List::Chains),
    ("spawnRotations", List::Rotations),
    ("njsEvents", List::JumpSpeeds),
    ("colorNotesData", List::NoteRows),
    ("bombNotesData", List::BombRows),
    ("obstaclesData", List::WallRows),
    ("arcsData", List::ArcRows),
    ("chainsData", List::ChainRows),
    ("spawnRotationsData", List::RotationRows),
    ("njsEventData", List::JumpSpeedRows),
];

/// Where an object is in its file: `customData.fakeObstacles[3]`.
#[derive(Clone, Copy)]
pub(super) struct Path {
    pub parent: &'static str,
    pub list: &'static str,
    pub index: usize,
}

impl std::fmt::Display for Path {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}{}[{}]", self.parent, self.list, self.index)
    }
}

impl List {
    pub fn named(key: &str) -> Option<(&'static str, Self)> {
        LISTS.into_iter().find(|(name, _)| *name == key)
    }

    /// A lightshow has none of these.
    pub fn holds_objects(self) -> bool {
        !matches!(self, Self::V2Events | Self::Bookmarks | Self::GridChanges | Self::Tempos)
    }

    pub fn holds_rows(self) -> bool {
        matches!(
            self,
            Self::NoteRows
                | Self::BombRows
                | Self::WallRows
                | Self::ArcRows
                | Self::ChainRows
                | Self::RotationRows
                | Self::JumpSpeedRows
        )
    }
}
