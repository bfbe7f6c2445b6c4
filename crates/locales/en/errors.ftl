### Why something cannot be opened or drawn.

-formats = K-Shoot MANIA (.ksh, .kson), StepMania (.sm, .ssc), Pump It Up (.ksf, .ucs) and Beat Saber (.dat) charts

in-file = { $file }: { $cause }

## Files that are no charts

not-a-chart = { $what } Lanesheet reads { -formats }, loose or in a zip or folder.
no-charts = There is no chart in here. Lanesheet reads { -formats }.
is-archive = This is a { $kind } archive. Extract it and open the folder, or pack it as a zip.
is-audio = This is an audio file. Open the chart beside it, or the song's whole folder.
is-audio-data = This is a Beat Saber map's audio data, with no notes. Open a difficulty such as ExpertStandard.dat, or the map's whole folder.
is-binary = This seems to be a binary file, but no chart.
is-empty = This file is empty. Download or save it again.
is-json = This seems to be JSON, but no chart.
is-lightshow = This is a Beat Saber lightshow, with no notes. Open a difficulty such as ExpertStandard.dat, or the map's whole folder.
is-other-game = This seems to be a chart for { $game }.
is-pdf = This is a PDF document.
is-picture = This is a picture. Open the chart beside it, or the song's whole folder.
is-text = This seems to be plain text, but no chart.
is-unmarked-utf16 = This seems to be UTF-16 text with no byte order mark; save it as UTF-8.
is-web-page = This is a web page, perhaps an error or sign-in page sent in place of the file. Download the file again, or use its direct link.
is-xml = This is an XML document, perhaps a server's error message. Download the file again.
link-not-followed = This is a link; it is not followed.
lone-index = This file holds no notes; they are in { $files }. Open the song's whole folder or zip.
not-listed = { $index } does not list this chart, so it is skipped. Open it alone to see it.
superseded-file = The game reads { $file } for this song, so this file is skipped.

## Damaged files

browser-withheld = The browser could not read this. It may have been moved, or its path may be too long.
chart-without-rows = Chart { $number } in this file has no rows; it is left out.
song-without-charts = This StepMania file holds a song, but no chart for it.
ucs-bad-mode = A .ucs file must give its mode as Single, Double, S-Performance or D-Performance, not "{ $mode }".
unknown-style = Chart { $number } in this file is for "{ $style }", which Lanesheet does not draw; it is left out.
damaged-gzip = This gzip file is damaged or cut short. Download it again.
damaged-zip = This zip is damaged or cut short. Download it again.
json-cut-short = This file is cut short: it stops at line { $line }, column { $column }. Download or save it again.
json-damaged = This file is damaged at line { $line }, column { $column }: { $cause }.
json-has-comment = a comment stands there, and JSON allows none
json-has-non-number = { $word } stands there, which is no number in JSON
json-has-stray-character = "{ $character }" does not belong there
listed-file-missing = { $index } lists this difficulty, but its file is missing.
listed-without-file = It lists { $chart }, but names no file for it.
neither-file-nor-folder = This is neither a file nor a folder.
no-difficulties = This Beat Saber info file lists no difficulty.
no-measures = This chart has a header but nothing after it, so it may have been cut short. Download or save it again.
sibling-missing = The server does not have this file beside the one that lists it.
unreadable-file = This file cannot be read: { $cause }.

## Files of kinds that we do not open

encrypted-zip = This zip is encrypted. Extract it with its password, then open the folder.
kson-draft = This is an early draft of KSON (version "{ $version }"), whose notes are laid out differently. Save it again from a current editor, or open the .ksh.
unknown-compression = an unknown method
unsupported-compression = This zip is packed with { $method }, not the usual Deflate. Extract it, then open the folder.

## Options

bad-color = A colour is written as #rrggbb.
bad-color-role = The roles are { $roles }.
bad-lane-order = A lane order names each lane once, such as 3142. The tenth lane is 0.
bad-measures = Measures are written as 17-32, 17-, 17, peak or peak:8, counting from 1.
different-games = These charts are for different games, so they cannot be compared.
measures-past-end = There is no measure { $first }: this chart has only { $count ->
    [one] 1 measure
   *[other] { $count } measures
  }.
lanes-leave-pad = Each player of a couple has a pad, so a lane order must keep each lane on its own.
no-lane-order = This game has no lane order.
no-such-chart = No chart here is called "{ $name }". Try { $choices }.
not-positive = This must be a number above 0.
option-of-wrong-type = The option "{ $name }" has the wrong type.
unknown-encoding = "{ $name }" is no known encoding. Try shift_jis, euc-kr, gbk, big5 or windows-1252.
wrong-lane-count = This chart has { $count } lanes to put in order, not { $given }.

## Limits

past-limit = This is past the limit of { $limit }.
limit-beatmap-bytes = { $most } MiB in one Beat Saber difficulty
limit-beats = { $most } beats of chart length
limit-canvas-pixels = { $most } megapixels in a browser's PNG; use SVG or fewer measures
limit-chart-bytes = { $most } MiB in one chart
limit-charts-in-file = { $most } charts listed in one file
limit-companion-bytes = { $most } MiB of audio data and bookmarks in one map
limit-compared-objects = { $most } objects in two charts that are compared
limit-entries = { $most } files opened at once
limit-heading-bytes = { $most } bytes in a title or a name
limit-hours = { $most } hours of chart length
limit-jacket-pixels = { $most } megapixels in a jacket
limit-json-nesting = { $most } levels of JSON nesting
limit-measures = { $most } measures in one chart
limit-media-bytes = { $most } MiB in one picture, song or inner zip
limit-objects = { $most } objects in one chart
limit-pixels = { $most } megapixels in one picture
limit-shapes = { $most } million lines and shapes in one picture; draw fewer measures
limit-upload-bytes = { $most } MiB of charts in one zip or map
limit-tags = { $most } tags for one song or chart
limit-zip-entries = { $most } files in one zip
limit-zip-nesting = { $most } levels of zips inside zips
