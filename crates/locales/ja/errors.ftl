### Why something cannot be opened or drawn.

-formats = K-Shoot MANIA（.ksh、.kson）、StepMania（.sm、.ssc）、Pump It Up（.ksf、.ucs）、Beat Saber（.dat）の譜面

in-file = { $file }: { $cause }

## Files that are no charts

not-a-chart = { $what }Lanesheet が読めるのは { -formats }です。zip やフォルダーに入っていても構いません。
no-charts = 譜面が入っていません。Lanesheet が読めるのは { -formats }です。
is-archive = これは { $kind } 形式の書庫です。展開してフォルダーを開くか、zip に圧縮し直してください。
is-audio = これは音声ファイルです。同じ場所にある譜面か、曲のフォルダーごと開いてください。
is-audio-data = これは Beat Saber の音声データで、ノーツがありません。ExpertStandard.dat などの難易度か、フォルダーごと開いてください。
is-binary = バイナリファイルのようですが、譜面ではありません。
is-empty = このファイルは空です。もう一度ダウンロードするか保存してください。
is-json = JSON のようですが、譜面ではありません。
is-lightshow = これは Beat Saber のライトショーで、ノーツがありません。ExpertStandard.dat などの難易度か、フォルダーごと開いてください。
is-other-game = { $game } の譜面のようです。
is-pdf = これは PDF 文書です。
is-picture = これは画像です。同じ場所にある譜面か、曲のフォルダーごと開いてください。
is-text = テキストのようですが、譜面ではありません。
is-unmarked-utf16 = BOM のない UTF-16 のようです。UTF-8 で保存してください。
is-web-page = これはウェブページです。ファイルの代わりにエラーやログインの画面が届いたのかもしれません。もう一度ダウンロードするか、直接のリンクを使ってください。
is-xml = これは XML 文書です。サーバーのエラーかもしれません。もう一度ダウンロードしてください。
link-not-followed = これはリンクなので、たどりません。
lone-index = このファイルにノーツはなく、{ $files } に入っています。曲のフォルダーか zip ごと開いてください。
not-listed = { $index } に載っていない譜面なので飛ばしました。見るには単独で開いてください。
superseded-file = ゲームはこの曲に { $file } を使うため、このファイルは飛ばします。

## Damaged files

browser-withheld = ブラウザーが読み取れませんでした。移動されたか、パスが長すぎる可能性があります。
chart-without-rows = このファイルの { $number } 番目の譜面には行がないため、除きました。
song-without-charts = この StepMania ファイルには曲だけがあり、譜面がありません。
ucs-bad-mode = この .ucs のモード「{ $mode }」は使えません。Single、Double、S-Performance、D-Performance のいずれかにしてください。
unknown-style = このファイルの { $number } 番目の譜面は「{ $style }」用で、表示できないため除きました。
damaged-gzip = この gzip は壊れているか、途中で切れています。もう一度ダウンロードしてください。
damaged-zip = この zip は壊れているか、途中で切れています。もう一度ダウンロードしてください。
json-cut-short = ファイルが { $line } 行 { $column } 列で切れています。もう一度ダウンロードするか保存してください。
json-damaged = ファイルが { $line } 行 { $column } 列で壊れています。{ $cause }。
json-has-comment = コメントがありますが、JSON には書けません
json-has-non-number = { $word } は JSON の数値ではありません
json-has-stray-character = 余分な文字「{ $character }」があります
listed-file-missing = { $index } に載っている難易度ですが、ファイルがありません。
listed-without-file = { $chart } が載っていますが、ファイル名がありません。
neither-file-nor-folder = ファイルでもフォルダーでもありません。
no-difficulties = この Beat Saber の情報ファイルには難易度がありません。
no-measures = ヘッダーしかありません。途中で切れた可能性があります。もう一度ダウンロードするか保存してください。
sibling-missing = サーバーの同じ場所にこのファイルがありません。
unreadable-file = このファイルは読み取れません: { $cause }

## Files of kinds that we do not open

encrypted-zip = この zip は暗号化されています。パスワードで展開してから、フォルダーを開いてください。
kson-draft = これは初期の KSON（バージョン「{ $version }」）で、ノーツの形式が異なります。新しいエディターで保存し直すか、.ksh を開いてください。
unknown-compression = 不明な方式
unsupported-compression = この zip の圧縮方式は通常の Deflate ではなく { $method } です。展開してから、フォルダーを開いてください。

## Options

bad-color = 色は #rrggbb の形で書きます。
bad-color-role = 指定できるのは { $roles } です。
bad-lane-order = レーン順は 3142 のように各レーンを一度ずつ書きます。10 番目は 0 です。
bad-measures = 小節は 17-32、17-、17、peak、peak:8 のように、1 から数えて書きます。
different-games = 別のゲームの譜面なので比較できません。
measures-past-end = { $first } 小節はありません。この譜面は { $count } 小節までです。
lanes-leave-pad = カップル譜面では、レーンを別のプレイヤーの側へ移せません。
no-lane-order = このゲームにレーン順はありません。
no-such-chart = 「{ $name }」という譜面はありません。候補: { $choices }
not-positive = 0 より大きい数にしてください。
option-of-wrong-type = オプション「{ $name }」の型が違います。
unknown-encoding = 「{ $name }」は不明な文字コードです。shift_jis、euc-kr、gbk、big5、windows-1252 を試してください。
wrong-lane-count = この譜面のレーンは { $given } 本ではなく { $count } 本です。

## Limits

past-limit = 上限（{ $limit }）を超えています。
limit-beatmap-bytes = Beat Saber の 1 難易度につき { $most } MiB
limit-beats = 譜面の長さ { $most } 拍
limit-canvas-pixels = ブラウザーの PNG は { $most } メガピクセル。SVG にするか小節を減らしてください
limit-chart-bytes = 1 譜面につき { $most } MiB
limit-charts-in-file = 1 ファイルにつき { $most } 譜面
limit-companion-bytes = 1 マップの音声データとブックマークで { $most } MiB
limit-compared-objects = 比較する 2 譜面で { $most } オブジェクト
limit-entries = 一度に { $most } ファイル
limit-heading-bytes = 曲名や名前は { $most } バイト
limit-hours = 譜面の長さ { $most } 時間
limit-jacket-pixels = ジャケットは { $most } メガピクセル
limit-json-nesting = JSON の入れ子 { $most } 段
limit-measures = 1 譜面につき { $most } 小節
limit-media-bytes = 画像・音声・内側の zip 1 つにつき { $most } MiB
limit-objects = 1 譜面につき { $most } オブジェクト
limit-pixels = 1 画像につき { $most } メガピクセル
limit-shapes = 1 画像につき線と図形 { $most } 百万個。小節を減らしてください
limit-upload-bytes = 1 つの zip やマップにつき譜面 { $most } MiB
limit-tags = 1 曲・1 譜面につき { $most } タグ
limit-zip-entries = 1 つの zip につき { $most } ファイル
limit-zip-nesting = zip の入れ子 { $most } 段
