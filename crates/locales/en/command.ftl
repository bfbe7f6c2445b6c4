### What the command says.

## Counts

count-of-kind = { $count } { $kind }
count-of-charts =
    { $count ->
        [one] { $count } chart
       *[other] { $count } charts
    }
count-of-errors =
    { $count ->
        [one] { $count } error
       *[other] { $count } errors
    }
count-of-files =
    { $count ->
        [one] { $count } file
       *[other] { $count } files
    }
count-of-measures =
    { $count ->
        [one] { $count } measure
       *[other] { $count } measures
    }
count-of-notes =
    { $count ->
        [one] { $count } note
       *[other] { $count } notes
    }
count-of-warnings =
    { $count ->
        [one] { $count } warning
       *[other] { $count } warnings
    }

## Reports

batch-tally = { $drawn } drawn, { $unchanged } unchanged, { $failed } failed
chart-chosen = using { $chart }, one of { $count } charts; choose with --chart
chart-chosen-of-many = using { $chart }, of the first of many songs; choose with --chart
check-tally = { $charts } checked: { $findings }
diff-beat = beat { $beat }
diff-measure = measure { $measure }
edited-file-kept = { $path } has been edited, so it is kept; delete it to have it generated again
file-changed = its size changed while it was being read
file-group = { $pattern } ({ $files })
file-removed = This file was removed during the run.
files-excluded = Named by a chart, but hidden, trash or a backup, so not published: { $names }
files-left-out = Used by no chart, so not published: { $names }
files-missing = Named by a chart, but missing: { $names }
files-of-other-song = Named by a chart, but in another song's directory and not published by that song: { $names }
files-of-wrong-kind = Named by a chart, but not that kind of file, so not published: { $names }
files-with-wrong-extension = A chart without its format's extension, so not published: { $names }
chart-changed = This chart changed during the run.
info-density = { $mean } notes a second, { $peak } at the peak in measure { $measure }
info-empty = empty
info-warnings = { $warnings }; see lanesheet check
jacket-left-off = The jacket is left off. { $cause }
no-base-url = link previews will have no picture; give the site's address with --base-url
problem-at = at { $place }
problem-repeats = { $count } more: { $places }
progress-files = files, { $time } left
progress-uploads = uploads, { $time } left
pruned = removed { $files } that no upload needs any more
site-totals = not published: { $omitted } that charts name, and { $left_out } that no chart uses
skipped-paths = Skipped as hidden, trash or a backup: { $names }
waiting-for-batch = another batch is writing to { $path }; waiting for it to finish

## Errors

cannot-create = cannot create { $path }
cannot-write = cannot write { $path }
card-must-be-png = a card is a PNG, as link previews must be
batch-in-site = { $path } is part of a site, so it is left alone; choose another output folder
foreign-index = { $path } was not written by lanesheet batch, so it is left alone; move it or choose another output folder
foreign-site = { $path } holds pages that lanesheet site did not write, so it is left alone; choose another output folder
limit-download-bytes = { $most } MiB of downloads from one upload, plus { $factor } times the upload's size
limit-upload-beats = { $most } beats in the charts of one upload, plus { $each } for each object
no-chart-readable = none of the charts could be read
no-web-files = the site needs the built viewer. Run `cargo xtask build --site-only` in a checkout of Lanesheet, or install its npm package, and give the folder www/dist of either with --web
not-a-base-url = it should be a whole address, such as https://example.com/charts/
not-a-folder = { $path } is not a folder
not-a-size = it should be a width and a height from 16 to 4096, such as 320x180
output-is-input = { $path } is one of the input's own files, so it is left alone; choose another name
picture-extension = { $path } should end in .png or .svg
record-gone = the record of { $upload } has gone
site-holds-input = { $path } holds the songs themselves, which would all be published; choose an output folder that does not
site-holds-song = { $path } holds the song { $song }, which would be served with all its files; choose an output folder with no songs

## `info --technique`

info-by-limb = { $name } { $left } + { $right }
info-gauge = { $name } { $value }
info-mirror = mirror
info-normal = normal
info-order = { $order }: { $patterns }
info-passage = { $rank }. { $passage }
info-technique = Suggested technique ({ $left } + { $right }): { $patterns }
info-tempo = { $seconds } s at { $bpm } BPM

## A site's pages

site-any-game = Any game
site-any-level = Any level
site-download = Download ({ $megabytes } MB)
site-game = Game
site-level = Level
site-name = Charts
site-needs-script = The list of songs needs JavaScript.
site-no-list = The list of songs could not be loaded. The site must be served, not opened as a file.
site-no-match = No song matches.
site-open-viewer = Open a chart of your own
site-search = Search titles and artists
