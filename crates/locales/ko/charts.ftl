### The words for what is in a chart: on the sheet, in headings, in statistics and in diffs.

verbatim = { $text }
list-separator = { ", " }

## Headings

beside-chart = { $chart }와 나란히
chain-summary = { $chain } 체인
chart-by = 채보: { $author }
combo-summary = { $combo } 콤보
couple-combo-summary = { $left } / { $right } 콤보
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
hidden-fakes = 페이크 { $count }개 숨김
jump-speed = NJS { $speed }
lane-order = 레인 배치 { $order }
level-co-op = CO-OP ×{ $players }
level-couple = Couple { $level }
level-double = D{ $level }
level-double-performance = DP{ $level }
level-half-double = HD{ $level }
level-is-guessed = 레벨은 파일 이름으로 추정
level-single = S{ $level }
level-single-performance = SP{ $level }
looks-cut-short = 파일이 중간에 잘림
main-tempo-and-range = { $tempo } ({ $slowest }–{ $fastest })
measures-shown = { $first }–{ $last }마디만
mirrored = 미러
mode-and-difficulty = { $mode } { $difficulty }
no-level = ??
range-and-main-tempo = { $range } (주로 { $bpm })
score-summary = 최대 점수 { $score }
shown-unanimated = 애니메이션 없이 표시
tempo = BPM { $bpm }
tempo-is-assumed = { $tempo } (가정)
tempo-range = BPM { $slowest }–{ $fastest }
title-and-subtitle = { $title } { $subtitle }
ucs-double = Double
ucs-double-performance = Double performance
ucs-single = Single
ucs-single-performance = Single performance
untitled = 제목 없음

## Layouts of pads

dance-couple = 댄스 커플
dance-double = 댄스 더블
dance-routine = 댄스 루틴
dance-single = 댄스 싱글
dance-solo = 댄스 솔로
pump-couple = 펌프 커플
pump-double = 펌프 더블
pump-halfdouble = 펌프 하프더블
pump-routine = 펌프 코옵·퍼포먼스
pump-single = 펌프 싱글

## Statistics

couple-combos = { $left } / { $right }
figure-length = 길이
figure-main-tempo = 메인 BPM
figure-max-score = 최대 점수
figure-stated-tempo = 표기 BPM
figure-tempo = BPM
max-chain = 최대 체인
max-combo = 최대 콤보
time-and-measures = { $time }, { $count }마디

## Kinds of object

bt-chip = BT 칩
bt-chips = BT 칩
bt-hold = BT 롱
bt-holds = BT 롱
fx-chip = FX 칩
fx-chips = FX 칩
fx-hold = FX 롱
fx-holds = FX 롱
laser = 레이저
lasers = 레이저
slam = 직각
slams = 직각
tap = 단노트
taps = 단노트
hold = 롱노트
holds = 롱노트
roll = 롤
rolls = 롤
lift = 리프트
lifts = 리프트
mine = 지뢰
mines = 지뢰
fake = 페이크
fakes = 페이크
step = 스텝
steps = 스텝
jump = 점프
jumps = 점프
note = 노트
notes = 노트
bomb = 폭탄
bombs = 폭탄
wall = 벽
walls = 벽
arc = 아크
arcs = 아크
chain = 체인
chains = 체인

## Where an object is, and what it is like

object-name = { $kind } · { $place }
cell = 레인 { $lane }, { $layer }단
centre-panel = 가운데
degrees = { $degrees }°
detail-effect = 이펙트
detail-player = 담당
detail-shape = 모양
direction-any = 도트
direction-at-angle = { $direction } { $angle }°
direction-down = 아래
direction-down-left = 왼쪽 아래
direction-down-right = 오른쪽 아래
direction-left = 왼쪽
direction-right = 오른쪽
direction-up = 위
direction-up-left = 왼쪽 위
direction-up-right = 오른쪽 위
from-cell = { $cell }부터
laser-with-filter = { $filter } 필터
left-hand = 왼손
left-knob = 왼쪽 노브
left-pad-panel = 1P 발판 { $panel }
length = 길이 { $beats }
player-number = 플레이어 { $number }
right-hand = 오른손
right-knob = 오른쪽 노브
right-pad-panel = 2P 발판 { $panel }
slices = { $count }조각
to-cell = { $cell }까지
wall-size = 너비 { $width }, 높이 { $height }
wide-laser = 와이드

## The legend

legend-arc = 아크: 세이버를 뻗은 채 유지
legend-bomb = 폭탄
legend-bt-chip = BT 칩
legend-bt-hold = BT 롱
legend-chain = 체인: 머리와 링크
legend-crouch-wall = 숙여서 피하는 벽
legend-decorative-wall = 닿지 않는 벽
legend-dot = 도트: 아무 방향으로나 베기
legend-fake = 페이크: 판정 없음
legend-fx-chip = FX 칩
legend-fx-hold = FX 롱
legend-hands = 왼손과 오른손
legend-hold = 롱노트
legend-key-sound = 효과음이 있는 FX 칩
legend-lasers = 왼쪽 레이저와 오른쪽 레이저
legend-layers = 하단, 중단, 상단
legend-lift = 리프트: 발 떼기
legend-mine = 지뢰
legend-roll = 롤: 계속 밟기
legend-slam = 직각
legend-spin = 회전이 있는 직각
legend-stack = 한 번에 베는 노트
legend-swings = 한 손의 스윙 흐름
legend-taps = 스텝
legend-wall = 벽

## Labels on the sheet, where room is short

combo-factor = 콤보 ×{ $factor }
delay-label = 대기 { $milliseconds } ms
instant-label = 순간
map-beat-label = b{ $beat }
graph-highway-rotation = 트랙
graph-layer-rotation = 배경
graph-line-rotation = 판정선
graph-near = 앞
graph-side = 좌우
graph-speed = 속도
graph-split = 분할
graph-tilt = 기울기
graph-top = 안쪽
graph-turn = 회전
graph-wipe = 가림
rows-repeated = { $rows }줄 반복
rows-skipped = { $rows }줄 건너뜀
rows-skipped-with-notes = { $rows }줄 건너뜀, 노트 { $notes }개
scroll-factor = 스크롤 ×{ $factor }
speed-factor = 속도 ×{ $factor }
stop = 정지
stop-label = 정지 { $milliseconds } ms
# At the end of a column that has more objects than are painted.
thinned-column = 일부 생략
tilt-mode = 기울기 { $mode }
warp = 워프

## Diffs

change-tally = 추가 { $added }, 삭제 { $removed }, 변경 { $changed }
event-bookmark = 북마크
event-bunki = BUNKI 점프
event-comment = 주석
event-delay = 딜레이
event-effect = 이펙트
event-jump-speed = NJS 이벤트
event-laser-filter = 레이저 필터
event-offset = 오프셋
event-rotation = 레인 회전
event-signature = 박자
event-spin = 회전
event-tempo = BPM
event-tilt-mode = 기울기 모드
field-artist = 아티스트
field-audio = 음원 파일
field-author = 채보 제작자
field-background = 배경
field-difficulty = 난이도
field-jacket = 자켓
field-jump-speed = NJS
field-label = 고유 이름
field-level = 레벨
field-mode = 모드
field-preview = 미리 듣기 파일
field-preview-start = 미리 듣기 시작
field-stated-tempo = 표기 BPM
field-subtitle = 부제
field-title = 제목
field-transliteration = 로마자 표기
field-video = 동영상
graph-jump = { $from }에서 { $to }
jump-speed-change = { $change } m/s, 이징 { $easing }
jump-speed-kept = 이전 값 유지
late-rotation = { $angle } (레이트)
milliseconds = { $milliseconds } ms
name-and-state = { $name } ({ $state })
no-changes = 변경 없음
no-changes-read = 읽는 범위에는 변경 없음 (표기나 음량, 이펙트 정의 등만 다릅니다)
old-to-new = { $old } → { $new }
plain-state = 없음
reshaped = 모양 변경
spin-full = 한 바퀴
spin-half = 반 바퀴
spin-swing = 스윙

## Technique

backhand = 백핸드
both-knobs = 양 노브
bracket = 겹발
crossover = 크로스
double-step = 끌기
drill = 떨기
footswitch = 발 바꾸기
forehand = 포핸드
gauge-effective-tempo = 실효 BPM
gauge-jump-distance = 점프 거리 (JD)
gauge-mods = 필요한 모드
gauge-reaction-time = 반응 시간
gauge-swings = 스윙
hand-trip = 핸드트립
hands = 손 짚기
jack = 연타
left-foot = 왼발
legend-feet = 왼발과 오른발
legend-hand-trip = 핸드트립: 그 손이 반대편으로 넘어감
legend-one-hand = 원핸드: 그 손 하나로 처리
legend-parity = 포핸드와 백핸드
legend-reset = 리셋: 먼저 손을 되돌림
metres = { $metres } m
one-hand = 원핸드
passage-in-measure = { $pattern }, { $measure }마디
passage-in-measures = { $pattern }, { $first }–{ $last }마디
passage-rank = #{ $rank } { $pattern }
profile-knobs = 노브
profile-notes = 노트
profile-peak = 피크
profile-tricky = 트리키
rate-a-minute = 분당 { $rate }
rate-a-second = 초당 { $rate }
reset = 리셋
right-foot = 오른발
run = 폭타
share-of-time = 전체의 { $share }%
technique-is-suggested = 손·발 배치는 제안
time-and-combo = { $time } ×{ $combo }
twist = 틀기

## Games

game-beatsaber = 비트 세이버
game-dance = DDR·ITG
game-ksm = K-Shoot MANIA
game-pump = 펌프 잇 업
