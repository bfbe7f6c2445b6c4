//! Gathering charts into songs.

use std::collections::{HashMap, HashSet};

use lanesheet_core::games::GameId;
use lanesheet_core::path::file_name;
use lanesheet_core::{ChartId, Meta};
use union_find::{QuickUnionUf, UnionBySize, UnionFind};

use crate::host::Host;
use crate::listing::{Listing, Song};
use crate::media::{Media, find_named};
use crate::source::Source;
use crate::store::{EntryId, Store};

/// Two charts in one directory that share a key belong to one song.
#[derive(PartialEq, Eq, Hash, Clone, Copy)]
enum GroupKey<'a> {
    Title(GameId, &'a str),
    /// The title, the subtitle and the artist of a file that holds a whole song.
    Header(GameId, [&'a str; 3]),
    AudioName(GameId, &'a str),
    AudioFile(GameId, EntryId),
    /// They share a file, though they may be for different games.
    File(EntryId),
}

/// Charts that any chain of shared keys links form one song, so the result does not depend on their order.
pub(crate) fn group<H: Host>(batch: usize, sources: &[Source], store: &Store<H>) -> Vec<Song> {
    let mut links = QuickUnionUf::<UnionBySize>::new(sources.len());
    let mut first_with_key: HashMap<(&str, GroupKey<'_>), usize> = HashMap::new();
    for (index, source) in sources.iter().enumerate() {
        for key in list_keys(source, store) {
            links.union(index, *first_with_key.entry((&source.folder, key)).or_insert(index));
        }
    }

    let mut listings: Vec<Listing> =
        (0..sources.len()).map(|index| listing((batch, index), &sources[index], store)).collect();
    listings.sort_by_cached_key(|listing| listing.file.clone());
    let mut groups: Vec<Vec<Listing>> = Vec::new();
    let mut group_indices = vec![None; sources.len()];
    for listing in listings {
        let index = *group_indices[links.find(listing.source.1)].get_or_insert(groups.len());
        groups.resize_with(groups.len().max(index + 1), Vec::new);
        groups[index].push(listing);
    }
    groups.into_iter().map(|charts| song(charts, sources)).collect()
}

fn list_keys<'a, H: Host>(source: &'a Source, store: &Store<H>) -> impl Iterator<Item = GroupKey<'a>> {
    let Source { heading, format, entry, .. } = source;
    let Meta { game, subtitle, artist, audio, .. } = &heading.meta;
    let title = if format.precedence().is_empty() {
        GroupKey::Title(*game, &heading.song_title)
    } else {
        GroupKey::Header(*game, [&heading.song_title, subtitle.as_deref().unwrap_or_default(), artist])
    };
    let keys = [
        Some(title),
        audio.as_deref().map(|name| GroupKey::AudioName(*game, name)),
        find_named(Media::Audio, source, store).map(|id| GroupKey::AudioFile(*game, id)),
        heading.slot.map(|_| GroupKey::File(*entry)),
        source.companions(store).next().filter(|_| heading.is_supplement).map(GroupKey::File),
    ];
    keys.into_iter().flatten()
}

fn listing<H>(source: (usize, usize), Source { heading, entry, .. }: &Source, store: &Store<H>) -> Listing {
    let entry = &store.entries[*entry];
    let mut meta = heading.meta.clone();
    meta.guessed_encoding = meta.guessed_encoding.or_else(|| entry.guessed_encoding.clone());
    Listing {
        id: ChartId { file: entry.stable_path.clone(), slot: heading.slot },
        file: entry.path.clone(),
        label: meta.label.clone(),
        arcade_label: meta.arcade_label.clone(),
        game_name: meta.game.name(),
        hue: meta.hue(),
        style: meta.style.clone(),
        distinction: meta.custom_label.clone(),
        meta,
        source,
    }
}

fn song(mut charts: Vec<Listing>, sources: &[Source]) -> Song {
    let order = |meta: &Meta| (meta.mode_rank, meta.rank, meta.level);
    charts.sort_by_key(|chart| order(&chart.meta));
    charts
        .chunk_by_mut(|a, b| order(&a.meta) == order(&b.meta))
        .filter(|peers| peers.len() > 1)
        .for_each(tell_apart);

    let Listing { file, meta, source, .. } = &charts[0];
    let Source { heading, folder, .. } = &sources[source.1];
    let title = if heading.song_title.is_empty() { file_name(file) } else { &heading.song_title };
    let hardest = charts.iter().take_while(|chart| chart.meta.mode_rank == meta.mode_rank).last();
    Song {
        title: title.to_owned(),
        artist: meta.artist.clone(),
        folder: folder.clone(),
        first: hardest.unwrap_or(&charts[0]).id.clone(),
        charts,
    }
}

/// Charts with one label get, as their distinction, the first thing in which they all differ.
fn tell_apart(peers: &mut [Listing]) {
    let traits: [fn(&Listing) -> String; 5] = [
        |chart| chart.meta.custom_label.clone().unwrap_or_default(),
        |chart| chart.meta.author.clone(),
        |chart| file_name(&chart.file).to_owned(),
        |chart| file_name(&chart.id.to_string()).to_owned(),
        |chart| chart.id.to_string(),
    ];
    let mut by_label: HashMap<String, Vec<&mut Listing>> = HashMap::new();
    for chart in peers {
        by_label.entry(chart.label.to_string()).or_default().push(chart);
    }
    for duplicates in by_label.into_values().filter(|duplicates| duplicates.len() > 1) {
        let tells = |of: &&fn(&Listing) -> String| {
            let values: HashSet<String> =
                duplicates.iter().map(|chart| of(chart)).filter(|value| !value.is_empty()).collect();
            values.len() == duplicates.len()
        };
        let telling = traits.iter().find(tells);
        for chart in duplicates {
            chart.distinction = telling.map(|of| of(chart));
        }
    }
}
