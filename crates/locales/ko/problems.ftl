### What is doubtful in a chart, and what was done about it.

## Any game

bad-value = { $name }에 쓸 수 없는 값("{ $value }")이라 무시합니다.
cut-short = 파일이 끝나기 전에 잘려 채보 일부가 빠졌을 수 있습니다. 다시 내려받거나 저장하세요.
guessed-encoding = UTF-8이 아닙니다. 추정한 인코딩은 { $encoding }입니다.
guessed-name-encoding = zip 안의 이름이 UTF-8이 아닙니다. 추정한 인코딩은 { $encoding }입니다.
malformed-field = { $field } 필드가 숫자가 아니라서 제외했습니다.
malformed-object = 형식이 올바르지 않아 제외했습니다.
missing-audio = 지정된 음원 파일("{ $name }")이 없습니다.
missing-jacket = 지정된 자켓 파일("{ $name }")이 없습니다.
no-tempo = 0보다 큰 BPM이 없어 { $bpm } BPM으로 가정합니다.
not-a-list = 목록이 아니라서 제외했습니다.
substitute-media = 지정된 파일("{ $name }")이 없어 같은 폴더의 파일("{ $substitute }")을 씁니다.
tempo-not-positive = BPM이 0 이하라서 무시합니다.
text-after-number = { $name }의 숫자 뒤에 다른 문자("{ $rest }")가 있습니다. 읽은 값은 { $number }입니다.
undecodable-name = zip 안의 이 파일 이름에 인코딩에 맞지 않는 바이트가 있어 "�"로 표시합니다. 다른 인코딩을 고르세요.
undecodable-text = 이 파일의 인코딩에 맞지 않는 바이트가 있어 "�"로 표시합니다. 다른 인코딩을 고르거나 UTF-8로 저장하세요.

## K-Shoot MANIA

bad-curve = 곡선에는 숫자 두 개가 필요합니다("{ $value }"). 직선으로 그립니다.
bad-laser-range = 레이저는 2x로만 넓어집니다("{ $value }"). 보통 너비로 그립니다.
bad-signature = 박자가 아닌 값("{ $value }")입니다. 앞의 박자를 유지합니다.
bar-with-space = 뒤에 공백이 있는 "--"는 게임에서 마디선이 아니지만 여기서는 마디선으로 봅니다.
curve-without-point = 이 줄에 { $graph } 값이 없어 곡선을 무시합니다.
idle-laser-range = 이 마디의 다음 줄에서 시작하는 레이저가 없어 효과가 없습니다.
ksh-bad-tempo = 0.001 이상의 BPM이 아니라서("{ $value }") 이 줄을 무시합니다.
ksh-malformed-row = 형식이 잘못된 줄("{ $row }")입니다. 위치와 읽을 수 있는 부분은 유지합니다.
kson-bad-tempo = 0.001 이상의 BPM이 아니라서 무시합니다.
late-signature = 박자가 마디의 첫 줄 뒤에 있어 다음 마디부터 적용합니다.
line-after-last-bar = 마지막 마디선 뒤의 줄이라 효과가 없습니다.
missing-bom = BOM이 없는 UTF-8은 게임에서 깨집니다. BOM이 있는 UTF-8로 저장하세요.
missing-last-bar = 마지막 줄 뒤에 마디선이 없어 게임에서는 버려집니다. 여기서는 한 마디로 표시합니다.
missing-title = 헤더에 "title=" 줄이 없습니다.
one-point-laser = 점이 하나뿐인 레이저라서 제외했습니다.
overlapping-lasers = 앞 레이저가 끝나기 전에 시작하여 제외했습니다.
overlapping-notes = 한 레인에서 노트가 겹칩니다. 앞 노트는 뒤 노트가 시작하는 곳에서 끝납니다.
row-in-header = 첫 마디선 앞의 줄이라 제외했습니다.
spin-against-slam = 회전이 직각과 반대 방향이라 KSM v2에서는 무시되지만 여기서는 표시합니다.
spin-without-slam = 회전 위치에 직각이 없어 게임에서 무시되므로 표시하지 않습니다.
tempo-range-alone = 표시용 값("{ $range }")만 있고 실제 BPM이 없어 { $bpm } BPM으로 가정합니다.
title-not-first = 게임에서는 "title="이 첫 줄에 있어야 하지만 여기서는 읽습니다.
uneven-rows = { $signature } 마디는 { $rows }줄로 나누어떨어지지 않습니다. KSM v1처럼 고르게 배치하지만 v2에서는 어긋납니다.

## Pump It Up and dance pads

bad-command = 이 명령에는 숫자가 필요합니다("{ $value }"). 무시합니다.
assumed-difficulty = 게임에 없는 난이도("{ $name }")입니다. 적용한 난이도는 { $difficulty }입니다.
bad-tick-count = 틱 카운트가 1 미만이라 무시합니다.
borrowed-tempo = 채보 고유의 타이밍에 BPM이 없어 곡의 BPM을 씁니다.
edit-without-song = .edit 파일은 곡의 .ssc 또는 .sm 타이밍을 쓰는데 그 파일이 없습니다. 곡의 폴더나 zip 전체를 여세요.
bunki-out-of-order = 이 전환은 BPM이 0 이하이거나 앞 전환보다 뒤에 있지 않아 무시합니다.
bunki-padding = STARTTIME이 한 박 이상이라 Kick It Up 0.4b에서는 이 전환 뒤가 표시보다 늦게 나옵니다.
bunki-repeats = 이 전환은 { $rows }줄을 빈 채로 반복합니다. StepMania는 그대로 진행합니다.
bunki-skips = 이 전환은 { $rows }줄을 건너뜁니다. StepMania는 건너뛰지 않습니다.
bunki-with-commands = 줄 사이에 타이밍 명령도 있어 그것을 쓰고 BUNKI는 무시합니다.
end-without-head = 이 레인에 시작된 롱노트가 없어 이 부분을 제외했습니다.
endless-freeze = 여기서 3분 넘게 멈추므로 채보의 끝으로 봅니다. 대기 시간은 빼고 이후 스텝은 페이크로 표시합니다.
endless-warp = 이 음수 또는 매우 큰 값으로 시작된 워프가 끝나지 않아 이후의 노트를 모두 건너뜁니다.
head-without-end = 끝이 없는 롱노트라서 제외했습니다.
ksf-malformed-row = 알려진 문자 13개가 아닌 줄("{ $row }")입니다. 나머지는 빈칸으로 봅니다.
missing-terminator = 끝을 나타내는 2 줄이 없어 여기서 끝냅니다.
negative-delay = 딜레이가 음수라서 무시합니다.
negative-entry = 게임은 #{ $name }의 음수 박이나 음수 값을 무시하므로 이 항목을 제외했습니다.
note-drops-hold = 같은 레인의 롱노트 안에 있어 게임은 그 롱노트를 제외합니다. 페이크로 표시합니다.
note-in-hold = 같은 레인의 롱노트 안에 있어 게임이 그 롱노트를 제외할 수 있습니다. 둘 다 표시합니다.
outside-lanes = { $mode }의 레인 밖에 있는 노트는 제외했습니다.
repeated-tag = #{ $name } 태그가 중복되어 마지막 것을 씁니다.
short-row = 줄로 보기에 너무 짧아("{ $row }") 시간을 차지하지 않습니다.
row-length = 레인은 { $lanes }개인데 이 행의 칸은 { $count }개입니다. 채우거나 잘라 맞춥니다.
skipped-notes = 여기부터 건너뛰는 줄에 노트가 { $notes }개 있습니다. 판정과 콤보에 들어가지 않습니다.
tag-of-other-format = 게임은 { $extension } 파일의 #{ $name } 태그를 읽지 않으므로 무시합니다.
tag-without-colon = 태그("#{ $text }") 이름 뒤에 콜론이 없어 태그 전체를 무시합니다.
tempo-is-zero = BPM이 0이라 무시합니다.
text-outside-tag = 이 부분("{ $text }")부터 다음 태그까지는 세미콜론 뒤에 있어 무시합니다.
text-after-rows = 이 부분("{ $text }")부터는 행이 끝난 뒤에 있어 무시합니다.
tick-count-clamped = 틱 수는 0부터 { $max }까지입니다. 사용한 값은 { $count }입니다.
timing-before-version = #VERSION { $version } 미만에서는 게임이 채보별 타이밍을 무시합니다. 곡의 타이밍을 씁니다.
ucs-malformed-row = 알려진 문자 { $count }개가 아닌 줄("{ $row }")입니다. 나머지는 빈칸으로 봅니다.
ucs-no-split = 첫 행 앞에 ":Split"이 없어 한 박을 { $split }행으로 가정합니다.
unknown-cell = 노트 종류가 아닌 문자("{ $cell }")는 이후에도 빈칸으로 봅니다.

## Beat Saber

assumed-tempo = BPM은 Info.dat에 있습니다. 찾지 못해 { $bpm } BPM으로 가정합니다. 폴더나 zip 전체를 여세요.
bad-direction = 게임에도 모드에도 없는 방향이라 도트로 봅니다.
bad-index = 가리키는 데이터가 없거나 손상되어 제외했습니다.
chain-without-head = 머리 노트가 없는 체인이라 링크만 표시합니다.
damaged-bookmarks = 북마크 파일이 손상되어 제외했습니다.
missing-audio-data = 오디오 데이터 파일이 없거나 비었거나 손상되어 정보 파일의 BPM을 전체에 씁니다.
missing-time = 시간이 없는 오브젝트라서 0박에 둡니다.
mod-animation = 모드로 오브젝트가 움직이는 맵입니다. 움직이기 전 위치로 표시합니다.
negative-beat = 곡이 시작하기 전에 있어 맨 앞에 표시합니다.
neither-hand = 어느 손의 것도 아니라서 제외했습니다.
note-in-wall = 벽 안에 있어 보기 어려운 노트입니다. 둘 다 유지합니다.
old-tempo-event = 타입 10 이벤트를 BPM 변화로 읽습니다. 그렇게 하지 않는 프로그램도 있습니다.
retired-timing = 정보 파일에 곡 오프셋이나 셔플이 있습니다. 둘 다 폐기되어 여기서는 무시하지만 게임 버전에 따라 적용될 수 있습니다.
shared-cell = 다른 노트나 폭탄과 위치와 시간이 같습니다. 둘 다 유지합니다.
too-many-slices = 조각이 한도 { $most }개를 넘는 체인이라 제외했습니다.

## Where a problem is

in-line = { $line }행
in-measure = { $measure }마디
at-map-beat = 비트 { $beat }

## Beat Saber's review

double-directional = 한 손이 같은 방향으로 연달아 베어 되돌릴 시간이 거의 없습니다(DD).
handclap = 두 손이 서로를 향해 베어 부딪칠 수 있습니다.
hot-start = 곡 시작 후 2초 안에 첫 노트, 폭탄 또는 가운데 벽이 나옵니다.
past-song-end = 곡이 끝난 뒤에 시작하거나 끝나서 끝까지 플레이되지 않습니다.
undodgeable-wall = 가운데 두 레인이 벽으로 막혀 중앙을 벗어나야 합니다.
vision-block = 얼굴 정면에 있어 뒤의 노트를 가립니다(비전 블록).
