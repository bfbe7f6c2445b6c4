### Why something cannot be opened or drawn.

-formats = K-Shoot MANIA(.ksh, .kson), StepMania(.sm, .ssc), 펌프 잇 업(.ksf, .ucs), 비트 세이버(.dat) 채보

in-file = { $file }: { $cause }

## Files that are no charts

not-a-chart = { $what } Lanesheet는 { -formats }를 읽습니다. zip이나 폴더에 들어 있어도 됩니다.
no-charts = 채보가 들어 있지 않습니다. Lanesheet는 { -formats }를 읽습니다.
is-archive = { $kind } 압축 파일입니다. 압축을 풀어 폴더를 열거나 zip으로 다시 압축하세요.
is-audio = 음원 파일입니다. 함께 있는 채보나 곡 폴더 전체를 여세요.
is-audio-data = 비트 세이버 맵의 오디오 데이터이며 노트가 없습니다. ExpertStandard.dat 같은 난이도 파일이나 폴더 전체를 여세요.
is-binary = 바이너리 파일로 보이며 채보가 아닙니다.
is-empty = 빈 파일입니다. 다시 내려받거나 저장하세요.
is-json = JSON으로 보이며 채보가 아닙니다.
is-lightshow = 비트 세이버 라이트쇼이며 노트가 없습니다. ExpertStandard.dat 같은 난이도 파일이나 폴더 전체를 여세요.
is-other-game = { $game } 채보로 보입니다.
is-pdf = PDF 문서입니다.
is-picture = 이미지입니다. 함께 있는 채보나 곡 폴더 전체를 여세요.
is-text = 일반 텍스트로 보이며 채보가 아닙니다.
is-unmarked-utf16 = BOM이 없는 UTF-16으로 보입니다. UTF-8로 저장하세요.
is-web-page = 웹 페이지입니다. 파일 대신 오류나 로그인 화면이 왔을 수 있습니다. 다시 내려받거나 직접 링크를 사용하세요.
is-xml = XML 문서입니다. 서버의 오류 메시지일 수 있습니다. 다시 내려받으세요.
link-not-followed = 링크이므로 따라가지 않습니다.
lone-index = 이 파일에는 노트가 없습니다. 노트는 { $files }에 있으니 곡 폴더나 zip 전체를 여세요.
not-listed = { $index }에 없는 채보라서 건너뛰었습니다. 보려면 따로 여세요.
superseded-file = 게임은 이 곡에 { $file } 파일을 쓰므로 이 파일은 건너뜁니다.

## Damaged files

browser-withheld = 브라우저가 읽지 못했습니다. 옮겨졌거나 경로가 너무 길 수 있습니다.
chart-without-rows = 이 파일의 { $number }번째 채보에는 줄이 없어 제외했습니다.
song-without-charts = 이 StepMania 파일에는 곡만 있고 채보가 없습니다.
ucs-bad-mode = 이 .ucs의 모드("{ $mode }")는 쓸 수 없습니다. Single, Double, S-Performance, D-Performance 중 하나여야 합니다.
unknown-style = 이 파일의 { $number }번째 채보는 "{ $style }"용이라 표시할 수 없어 제외했습니다.
damaged-gzip = 이 gzip 파일은 손상되었거나 잘렸습니다. 다시 내려받으세요.
damaged-zip = 이 zip은 손상되었거나 잘렸습니다. 다시 내려받으세요.
json-cut-short = 파일이 { $line }행 { $column }열에서 잘렸습니다. 다시 내려받거나 저장하세요.
json-damaged = 파일이 { $line }행 { $column }열에서 손상되었습니다. { $cause }.
json-has-comment = 주석이 있지만 JSON에는 쓸 수 없습니다
json-has-non-number = JSON의 숫자가 아닌 값({ $word })이 있습니다
json-has-stray-character = 불필요한 문자("{ $character }")가 있습니다
listed-file-missing = { $index }에 있는 난이도지만 파일이 없습니다.
listed-without-file = { $chart } 항목에 파일 이름이 없습니다.
neither-file-nor-folder = 파일도 폴더도 아닙니다.
no-difficulties = 이 비트 세이버 정보 파일에는 난이도가 없습니다.
no-measures = 헤더만 있습니다. 잘렸을 수 있으니 다시 내려받거나 저장하세요.
sibling-missing = 서버의 같은 위치에 이 파일이 없습니다.
unreadable-file = 이 파일을 읽을 수 없습니다: { $cause }

## Files of kinds that we do not open

encrypted-zip = 암호화된 zip입니다. 비밀번호로 압축을 푼 뒤 폴더를 여세요.
kson-draft = 노트 형식이 다른 초기 KSON(버전 "{ $version }")입니다. 최신 에디터로 다시 저장하거나 .ksh를 여세요.
unknown-compression = 알 수 없는 방식
unsupported-compression = 이 zip의 압축 방식은 일반적인 Deflate가 아닌 { $method }입니다. 압축을 푼 뒤 폴더를 여세요.

## Options

bad-color = 색은 #rrggbb 형식으로 씁니다.
bad-color-role = 지정할 수 있는 것은 { $roles }입니다.
bad-lane-order = 레인 배치는 3142처럼 각 레인을 한 번씩 씁니다. 열 번째는 0입니다.
bad-measures = 마디는 17-32, 17-, 17, peak, peak:8처럼 1부터 세어 씁니다.
different-games = 서로 다른 게임의 채보라서 비교할 수 없습니다.
measures-past-end = { $first }마디는 없습니다. 이 채보는 { $count }마디까지입니다.
lanes-leave-pad = 커플 채보에서는 레인을 다른 플레이어의 발판으로 옮길 수 없습니다.
no-lane-order = 이 게임에는 레인 배치가 없습니다.
no-such-chart = 그런 이름("{ $name }")의 채보가 없습니다. 후보: { $choices }
not-positive = 0보다 큰 수여야 합니다.
option-of-wrong-type = "{ $name }" 옵션의 형식이 잘못되었습니다.
unknown-encoding = 알 수 없는 인코딩("{ $name }")입니다. shift_jis, euc-kr, gbk, big5, windows-1252를 써 보세요.
wrong-lane-count = 이 채보의 레인은 { $given }개가 아니라 { $count }개입니다.

## Limits

past-limit = 한도({ $limit })를 넘었습니다.
limit-beatmap-bytes = 비트 세이버 난이도당 { $most } MiB
limit-beats = 채보 길이 { $most }박
limit-canvas-pixels = 브라우저 PNG { $most }메가픽셀. SVG를 쓰거나 마디를 줄이세요
limit-chart-bytes = 채보당 { $most } MiB
limit-charts-in-file = 파일당 채보 { $most }개
limit-companion-bytes = 맵당 오디오 데이터와 북마크 { $most } MiB
limit-compared-objects = 비교하는 두 채보의 오브젝트 { $most }개
limit-entries = 한 번에 파일 { $most }개
limit-heading-bytes = 제목이나 이름 { $most }바이트
limit-hours = 채보 길이 { $most }시간
limit-jacket-pixels = 자켓 { $most }메가픽셀
limit-json-nesting = JSON 중첩 { $most }단계
limit-measures = 채보당 { $most }마디
limit-media-bytes = 이미지, 음원, 내부 zip 하나당 { $most } MiB
limit-objects = 채보당 오브젝트 { $most }개
limit-pixels = 이미지당 { $most }메가픽셀
limit-shapes = 이미지당 선과 도형 { $most }백만 개. 마디를 줄이세요
limit-upload-bytes = zip이나 맵 하나당 채보 { $most } MiB
limit-tags = 곡이나 채보당 태그 { $most }개
limit-zip-entries = zip당 파일 { $most }개
limit-zip-nesting = zip 중첩 { $most }단계
