### The words for what is in a chart: on the sheet, in headings, in statistics and in diffs.

verbatim = { $text }
list-separator = { ", " }

## Headings

beside-chart = beside { $chart }
chain-summary = { $chain } chain
chart-by = chart by { $author }
combo-summary = { $combo } combo
couple-combo-summary = { $left } and { $right } combo
custom-label = “{ $label }”
dance-label =
    { $mode ->
        [solo] Solo { $label }
        [couple] Couple { $label }
        [routine] Routine { $label }
       *[double] Double { $label }
    }
difficulty-and-level = { $difficulty } { $level }
guessed-level = { $level }?
hidden-fakes =
    { $count ->
        [one] { $count } fake hidden
       *[other] { $count } fakes hidden
    }
jump-speed = jump speed { $speed }
lane-order = lanes { $order }
level-co-op = CO-OP ×{ $players }
level-couple = Couple { $level }
level-double = D{ $level }
level-double-performance = DP{ $level }
level-half-double = HD{ $level }
level-is-guessed = level guessed from the file name
level-single = S{ $level }
level-single-performance = SP{ $level }
looks-cut-short = file cut short
main-tempo-and-range = { $tempo } ({ $slowest }–{ $fastest })
measures-shown = only measures { $first }–{ $last }
mirrored = mirrored
mode-and-difficulty = { $mode } { $difficulty }
no-level = ??
range-and-main-tempo = { $range } (mostly { $bpm })
score-summary = max score { $score }
shown-unanimated = shown unanimated
tempo = { $bpm } BPM
tempo-is-assumed = { $tempo } (assumed)
tempo-range = { $slowest }–{ $fastest } BPM
title-and-subtitle = { $title } { $subtitle }
ucs-double = Double
ucs-double-performance = Double performance
ucs-single = Single
ucs-single-performance = Single performance
untitled = Untitled

## Layouts of pads

dance-couple = Dance couple
dance-double = Dance double
dance-routine = Dance routine
dance-single = Dance single
dance-solo = Dance solo
pump-couple = Pump couple
pump-double = Pump double
pump-halfdouble = Pump half-double
pump-routine = Pump co-op and performance
pump-single = Pump single

## Statistics

couple-combos = { $left } and { $right }
figure-length = Length
figure-main-tempo = Main tempo
figure-max-score = Max score
figure-stated-tempo = Stated tempo
figure-tempo = Tempo
max-chain = Max chain
max-combo = Max combo
time-and-measures =
    { $count ->
        [one] { $time }, { $count } measure
       *[other] { $time }, { $count } measures
    }

## Kinds of object

bt-chip = BT chip
bt-chips = BT chips
bt-hold = BT hold
bt-holds = BT holds
fx-chip = FX chip
fx-chips = FX chips
fx-hold = FX hold
fx-holds = FX holds
laser = laser
lasers = lasers
slam = slam
slams = slams
tap = tap
taps = taps
hold = hold
holds = holds
roll = roll
rolls = rolls
lift = lift
lifts = lifts
mine = mine
mines = mines
fake = fake
fakes = fakes
step = step
steps = steps
jump = jump
jumps = jumps
note = note
notes = notes
bomb = bomb
bombs = bombs
wall = wall
walls = walls
arc = arc
arcs = arcs
chain = chain
chains = chains

## Where an object is, and what it is like

object-name = { $kind } · { $place }
cell = lane { $lane }, layer { $layer }
centre-panel = centre
degrees = { $degrees }°
detail-effect = Effect
detail-player = Whose
detail-shape = Shape
direction-any = dot
direction-at-angle = { $direction } at { $angle }°
direction-down = down
direction-down-left = down-left
direction-down-right = down-right
direction-left = left
direction-right = right
direction-up = up
direction-up-left = up-left
direction-up-right = up-right
from-cell = from { $cell }
laser-with-filter = { $filter } filter
left-hand = left hand
left-knob = left knob
left-pad-panel = left pad { $panel }
length = length { $beats }
player-number = player { $number }
right-hand = right hand
right-knob = right knob
right-pad-panel = right pad { $panel }
slices = { $count } slices
to-cell = to { $cell }
wall-size = { $width } wide, { $height } high
wide-laser = wide

## The legend

legend-arc = Arc: hold the saber out
legend-bomb = Bomb
legend-bt-chip = BT chip
legend-bt-hold = BT hold
legend-chain = Chain: a head and its links
legend-crouch-wall = Wall to duck under
legend-decorative-wall = Wall out of reach
legend-dot = Dot: cut any way
legend-fake = Fake: not played
legend-fx-chip = FX chip
legend-fx-hold = FX hold
legend-hands = Left hand and right hand
legend-hold = Hold
legend-key-sound = FX chip with a key sound
legend-lasers = Left laser and right laser
legend-layers = Bottom, middle and top layer
legend-lift = Lift: step off
legend-mine = Mine
legend-roll = Roll: keep stepping
legend-slam = Slam
legend-spin = Slam with a spin
legend-stack = Several notes in one swing
legend-swings = One hand, from swing to swing
legend-taps = Steps
legend-wall = Wall

## Labels on the sheet, where room is short

combo-factor = combo ×{ $factor }
delay-label = wait { $milliseconds } ms
instant-label = instant
map-beat-label = b{ $beat }
graph-highway-rotation = track
graph-layer-rotation = layer
graph-line-rotation = line
graph-near = near
graph-side = side
graph-speed = speed
graph-split = split
graph-tilt = tilt
graph-top = top
graph-turn = turn
graph-wipe = wipe
rows-repeated = { $rows } rows again
rows-skipped = { $rows } rows skipped
rows-skipped-with-notes = { $rows } rows skipped, { $notes } notes
scroll-factor = scroll ×{ $factor }
speed-factor = speed ×{ $factor }
stop = stop
stop-label = stop { $milliseconds } ms
# At the end of a column that has more objects than are painted.
thinned-column = some left out
tilt-mode = tilt { $mode }
warp = warp

## Diffs

change-tally = { $added } added, { $removed } removed, { $changed } changed
event-bookmark = bookmark
event-bunki = BUNKI jump
event-comment = comment
event-delay = delay
event-effect = effect
event-jump-speed = jump speed event
event-laser-filter = laser filter
event-offset = offset
event-rotation = rotation
event-signature = time signature
event-spin = spin
event-tempo = tempo
event-tilt-mode = tilt mode
field-artist = artist
field-audio = audio file
field-author = author
field-background = background
field-difficulty = difficulty
field-jacket = jacket
field-jump-speed = jump speed
field-label = own name
field-level = level
field-mode = mode
field-preview = preview file
field-preview-start = preview start
field-stated-tempo = stated tempo
field-subtitle = subtitle
field-title = title
field-transliteration = transliteration
field-video = video
graph-jump = { $from } to { $to }
jump-speed-change = { $change } m/s, easing { $easing }
jump-speed-kept = as before
late-rotation = { $angle }, late
milliseconds = { $milliseconds } ms
name-and-state = { $name } ({ $state })
no-changes = no changes
no-changes-read = no changes in what is read: the text differs only in its spelling, or in such things as volumes and effect definitions
old-to-new = { $old } → { $new }
plain-state = plain
reshaped = reshaped
spin-full = full
spin-half = half
spin-swing = swing

## Technique

backhand = backhand
both-knobs = both knobs
bracket = bracket
crossover = crossover
double-step = double step
drill = drill
footswitch = footswitch
forehand = forehand
gauge-effective-tempo = effective tempo
gauge-jump-distance = jump distance
gauge-mods = mods needed
gauge-reaction-time = reaction time
gauge-swings = swings
hand-trip = hand-trip
hands = hands
jack = jack
left-foot = left foot
legend-feet = The left foot or the right
legend-hand-trip = Hand-trip: that hand crosses over
legend-one-hand = One-hand: that hand plays alone
legend-parity = Forehand and backhand
legend-reset = Reset: the hand goes back first
metres = { $metres } m
one-hand = one-hand
passage-in-measure = { $pattern }, measure { $measure }
passage-in-measures = { $pattern }, measures { $first }–{ $last }
passage-rank = #{ $rank } { $pattern }
profile-knobs = knobs
profile-notes = notes
profile-peak = peak
profile-tricky = tricky
rate-a-minute = { $rate } a minute
rate-a-second = { $rate } a second
reset = reset
right-foot = right foot
run = run
share-of-time = { $share }% of the time
technique-is-suggested = technique is a suggestion
time-and-combo = { $time } ×{ $combo }
twist = twist

## Games

game-beatsaber = Beat Saber
game-dance = Dance pads
game-ksm = K-Shoot MANIA
game-pump = Pump It Up
