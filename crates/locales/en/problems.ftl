### What is doubtful in a chart, and what was done about it.

## Any game

bad-value = { $name } cannot be "{ $value }"; it is ignored.
cut-short = This file is cut short: it stops before its proper ending, so part of the chart may be missing. Download or save it again.
guessed-encoding = This file is not UTF-8; its encoding was guessed to be { $encoding }.
guessed-name-encoding = The names in this zip are not UTF-8; their encoding was guessed to be { $encoding }.
malformed-field = Its field { $field } should be a number, so this is left out.
malformed-object = This does not have the form that the format asks for; it is left out.
missing-audio = The audio file "{ $name }" is named but absent.
missing-jacket = The jacket file "{ $name }" is named but absent.
no-tempo = The file gives no tempo above 0; { $bpm } is assumed.
not-a-list = This should be a list; it is left out.
substitute-media = "{ $name }" is named but absent, so "{ $substitute }" from the same folder is used.
tempo-not-positive = This tempo is not above 0; it is ignored.
text-after-number = { $name } has "{ $rest }" after its number; it is read as { $number }.
undecodable-name = Some bytes of this file's name in its zip are invalid in the encoding, and are shown as "�". Choose another encoding.
undecodable-text = Some bytes are invalid in this file's encoding, and are shown as "�". Choose another encoding, or save the file as UTF-8.

## K-Shoot MANIA

bad-curve = A curve needs two numbers, not "{ $value }"; the line is straight.
bad-laser-range = Only 2x widens a laser, not "{ $value }"; it is of normal width.
bad-signature = "{ $value }" is no time signature; the one before it goes on.
bar-with-space = The game does not take "--" with a space after it for a bar line; here it is one.
curve-without-point = No { $graph } value stands at this row, so its curve is ignored.
idle-laser-range = No laser starts on the next row of this measure, so this line widens nothing.
ksh-bad-tempo = "{ $value }" is no tempo of 0.001 or more; the line is ignored.
ksh-malformed-row = The row "{ $row }" is malformed; it keeps its place and what is legible.
kson-bad-tempo = This is no tempo of 0.001 or more; it is ignored.
late-signature = This time signature stands after the measure's first row; it applies from the next.
line-after-last-bar = This line stands after the last bar line, where it does nothing.
missing-bom = The game garbles UTF-8 that has no byte order mark. Save this file as UTF-8 with BOM.
missing-last-bar = No bar line follows the last rows, so the game drops them; they are shown as a measure.
missing-title = The header has no "title=" line.
one-point-laser = This laser has only one point; it is left out.
overlapping-lasers = This laser starts before the one before it ends; it is left out.
overlapping-notes = Two notes overlap in one lane; the first ends where the second begins.
row-in-header = This row stands before the first bar line; it is left out.
spin-against-slam = This spin goes against its slam, so KSM v2 ignores it; it is drawn all the same.
spin-without-slam = No slam starts where this spin does, so the game ignores it; it is not drawn.
tempo-range-alone = "{ $range }" is only a label, and no tempo follows it; { $bpm } BPM is assumed.
title-not-first = The game expects "title=" on the first line; it is read here all the same.
uneven-rows = { $rows } rows do not divide a measure of { $signature } into whole pulses. They are spread evenly, as in KSM v1; v2 moves them.

## Pump It Up and dance pads

bad-command = This command needs a number, not "{ $value }"; it is ignored.
assumed-difficulty = "{ $name }" is no difficulty that the game knows; it takes the chart for { $difficulty }.
bad-tick-count = This tick count is below 1; it is ignored.
borrowed-tempo = This chart has timing of its own but no tempo, so it takes the song's tempos.
edit-without-song = An .edit takes its timing from its song's .ssc or .sm, which is not here. Open the song's whole folder or zip.
bunki-out-of-order = This switch has no tempo above 0, or is not after the one before; it is ignored.
bunki-padding = STARTTIME is a beat or more, so Kick It Up 0.4b plays the rows after this switch later than shown.
bunki-repeats = This switch repeats, empty, { $rows } rows. StepMania goes straight on.
bunki-skips = This switch skips { $rows } rows. StepMania plays them.
bunki-with-commands = This chart also has timing commands among its rows; those count, and BUNKI is ignored.
end-without-head = No hold is open in this lane; this part of one is left out.
endless-freeze = The track stops here for over three minutes, so the chart ends. The wait is left out, and any later steps are shown as fakes.
endless-warp = This negative or huge value starts a warp that never ends, so every later step is skipped.
head-without-end = This hold has no end; it is left out.
ksf-malformed-row = The row "{ $row }" is not 13 known characters; the others count as blank.
missing-terminator = No row of 2s ends the steps; they end here.
negative-delay = This delay is negative; it is ignored.
negative-entry = The game ignores a negative beat or value in #{ $name }; this entry is left out.
note-drops-hold = This is inside a hold of its lane, so the game drops the hold; the hold is shown as a fake.
note-in-hold = This is inside a hold of its lane, so the game may drop the hold; both are shown.
outside-lanes = This row has notes outside the lanes of a { $mode }; they are left out.
repeated-tag = #{ $name } is given again; the last one counts.
short-row = "{ $row }" is too short to be a row; it takes no time.
row-length = This row has { $count } cells for { $lanes } lanes; it is padded or cut to fit.
skipped-notes = The rows skipped from here on hold { $notes } notes, which are never played or counted.
tag-of-other-format = The game does not read #{ $name } in an { $extension } file; it is ignored.
tag-without-colon = "#{ $text }" has no colon after its name, so the whole tag is ignored.
tempo-is-zero = This tempo is 0; it is ignored.
text-outside-tag = "{ $text }" and the text up to the next tag follow a semicolon, so they are ignored.
text-after-rows = "{ $text }" follows the end of the rows; it and the text after it are ignored.
tick-count-clamped = A tick count is from 0 to { $max }; { $count } is used.
timing-before-version = Below #VERSION { $version } the game ignores a chart's own timing; the song's is used.
ucs-malformed-row = The row "{ $row }" is not { $count } known characters; the others count as blank.
ucs-no-split = No ":Split" comes before the first row; { $split } rows to a beat are assumed.
unknown-cell = "{ $cell }" is no kind of note; it counts as blank, here and later.

## Beat Saber

assumed-tempo = The tempo is in the map's Info.dat; without one there, { $bpm } BPM is assumed. Open the whole folder or zip.
bad-direction = This cut direction is not one that the game or a mod knows; it is a dot.
bad-index = This points at a data row that is absent or damaged; it is left out.
chain-without-head = No note heads this chain; only its links are shown.
damaged-bookmarks = This file of bookmarks is damaged; they are left out.
missing-audio-data = The map's audio data file is absent, empty or damaged, so the info file's tempo is used throughout.
missing-time = This object has no time; it is put at beat 0.
mod-animation = A mod animates this map's objects. They are shown where they stand unanimated.
negative-beat = This comes before the song starts; it is drawn at the start.
neither-hand = This is for neither hand; it is left out.
note-in-wall = This note is inside a wall, where it is hard to see; both are kept.
old-tempo-event = An event of type 10 is read as a tempo change, though not every program does so.
retired-timing = The info file sets a song offset or a shuffle. Both are deprecated and are ignored here, though some versions of the game may obey them.
shared-cell = This note shares its cell and moment with another note or a bomb; both are kept.
too-many-slices = This chain is past the limit of { $most } slices; it is left out.

## Where a problem is

in-line = line { $line }
in-measure = measure { $measure }
at-map-beat = map beat { $beat }

## Beat Saber's review

double-directional = One hand cuts the same way twice, with little time to go back.
handclap = The two hands cut toward each other, and may collide.
hot-start = The first note, bomb or wall in the player's way comes within two seconds of the song's start.
past-song-end = This starts or ends after the song has ended, so it is never played in full.
undodgeable-wall = Walls fill both middle lanes, so the player must leave the centre.
vision-block = This is in front of the player's face, and hides the note behind it.
