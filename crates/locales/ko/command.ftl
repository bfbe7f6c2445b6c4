### What the command says.

## Counts

count-of-kind = { $kind } { $count }개
count-of-charts = 채보 { $count }개
count-of-errors = 오류 { $count }개
count-of-files = 파일 { $count }개
count-of-measures = { $count }마디
count-of-notes = 참고 { $count }개
count-of-warnings = 경고 { $count }개

## Reports

batch-tally = 그림: { $drawn }, 변경 없음: { $unchanged }, 실패: { $failed }
chart-chosen = 채보 { $count }개 중 { $chart } 사용. --chart로 고를 수 있습니다
chart-chosen-of-many = 첫 곡의 { $chart } 사용. --chart로 고를 수 있습니다
check-tally = { $charts } 검사: { $findings }
diff-beat = { $beat }박
diff-measure = { $measure }마디
edited-file-kept = { $path }은(는) 편집되었으므로 그대로 둡니다. 새로 만들려면 삭제하세요
file-changed = 읽는 동안 크기가 바뀌었습니다
file-group = { $pattern }({ $files })
file-removed = 이 파일은 실행 중에 삭제되었습니다.
files-excluded = 채보가 지정했지만 숨김, 휴지통 또는 백업 경로이므로 공개하지 않습니다: { $names }
files-left-out = 어느 채보도 쓰지 않으므로 공개하지 않습니다: { $names }
files-missing = 채보가 지정했지만 없습니다: { $names }
files-of-other-song = 채보가 지정했지만 다른 곡의 디렉터리에 있고, 그 곡이 공개하지 않습니다: { $names }
files-of-wrong-kind = 채보가 지정했지만 파일 종류가 다르므로 공개하지 않습니다: { $names }
files-with-wrong-extension = 채보이지만 형식의 확장자가 없으므로 공개하지 않습니다: { $names }
chart-changed = 이 채보는 실행 중에 바뀌었습니다.
info-density = 초당 노트 { $mean }개, 최대는 { $measure }마디의 { $peak }개
info-empty = 비어 있음
info-warnings = { $warnings }. lanesheet check로 확인하세요
jacket-left-off = 자켓은 생략합니다. { $cause }
no-base-url = 링크 미리 보기에 이미지가 없습니다. --base-url로 사이트 주소를 지정하세요
problem-at = 위치: { $place }
problem-repeats = 외 { $count }개: { $places }
progress-files = 파일, { $time } 남음
progress-uploads = 개, { $time } 남음
pruned = 더는 필요 없는 { $files }를 지웠습니다
site-totals = 공개하지 않은 것: 채보가 지정한 { $omitted }, 어느 채보도 쓰지 않는 { $left_out }
skipped-paths = 숨김, 휴지통 또는 백업 경로이므로 건너뛰었습니다: { $names }
waiting-for-batch = 다른 작업이 { $path }에 쓰는 중이라 끝나기를 기다립니다

## Errors

cannot-create = 만들 수 없습니다: { $path }
cannot-write = 쓸 수 없습니다: { $path }
card-must-be-png = 카드는 링크 미리 보기용이므로 PNG여야 합니다
batch-in-site = { $path }은(는) 사이트의 일부이므로 그대로 둡니다. 다른 출력 폴더를 고르세요
foreign-index = { $path } 파일은 lanesheet batch가 쓴 것이 아니라 그대로 둡니다. 옮기거나 다른 출력 폴더를 고르세요
foreign-site = { $path }에 lanesheet site가 쓰지 않은 페이지가 있어 그대로 둡니다. 다른 출력 폴더를 고르세요
limit-download-bytes = 업로드 하나에서 만드는 다운로드 { $most } MiB와 업로드 크기의 { $factor }배를 더한 값
limit-upload-beats = 업로드 하나의 채보에서 { $most }박과 오브젝트당 { $each }박을 더한 값
no-chart-readable = 읽을 수 있는 채보가 없습니다
no-web-files = 사이트에는 빌드된 뷰어가 필요합니다. Lanesheet 저장소에서 `cargo xtask build --site-only`를 실행하거나 npm 패키지를 설치하고, 그 www/dist를 --web으로 지정하세요
not-a-base-url = https://example.com/charts/ 같은 완전한 주소여야 합니다
not-a-folder = 폴더가 아닙니다: { $path }
not-a-size = 320x180처럼 16에서 4096 사이의 너비와 높이여야 합니다
output-is-input = { $path } 파일은 입력의 일부라 그대로 둡니다. 다른 이름을 고르세요
picture-extension = { $path }의 확장자는 .png나 .svg여야 합니다
record-gone = { $upload }의 기록이 사라졌습니다
site-holds-input = { $path }에 원본 곡이 있어 모두 공개됩니다. 다른 출력 폴더를 고르세요
site-holds-song = { $path }에 곡 { $song }이(가) 있어 그 파일이 모두 공개됩니다. 곡이 없는 출력 폴더를 고르세요

## `info --technique`

info-by-limb = { $name } { $left } + { $right }
info-gauge = { $name } { $value }
info-mirror = 미러
info-normal = 정배
info-order = { $order }: { $patterns }
info-passage = { $rank }. { $passage }
info-technique = 제안({ $left } + { $right }): { $patterns }
info-tempo = BPM { $bpm }에서 { $seconds }초

## A site's pages

site-any-game = 모든 게임
site-any-level = 모든 레벨
site-download = 내려받기 ({ $megabytes } MB)
site-game = 게임
site-level = 레벨
site-name = 채보 목록
site-needs-script = 곡 목록에는 JavaScript가 필요합니다.
site-no-list = 곡 목록을 불러오지 못했습니다. 파일로 열지 말고 서버로 제공해야 합니다.
site-no-match = 일치하는 곡이 없습니다.
site-open-viewer = 내 채보 열기
site-search = 제목이나 아티스트로 검색
