### What is doubtful in a chart, and what was done about it.

## Any game

bad-value = { $name } に「{ $value }」は使えないため、無視します。
cut-short = ファイルが本来の終わりより前で切れており、譜面の一部が欠けている可能性があります。もう一度ダウンロードするか保存してください。
guessed-encoding = UTF-8 ではないため、文字コードを { $encoding } と推定しました。
guessed-name-encoding = zip 内の名前が UTF-8 ではないため、文字コードを { $encoding } と推定しました。
malformed-field = { $field } が数値ではないため、除きました。
malformed-object = 形式が正しくないため、除きました。
missing-audio = 指定された音声ファイル「{ $name }」がありません。
missing-jacket = 指定されたジャケット「{ $name }」がありません。
no-tempo = 0 より大きい BPM がないため、{ $bpm } と仮定します。
not-a-list = 配列ではないため、除きました。
substitute-media = 指定された「{ $name }」がないため、同じフォルダーの「{ $substitute }」を使います。
tempo-not-positive = BPM が 0 以下のため、無視します。
text-after-number = { $name } の数値の後に「{ $rest }」があります。{ $number } として読みます。
undecodable-name = zip 内のこのファイル名に、文字コードとして無効なバイトがあります。「�」で表示します。別の文字コードを選んでください。
undecodable-text = このファイルの文字コードとして無効なバイトがあります。「�」で表示します。別の文字コードを選ぶか、UTF-8 で保存してください。

## K-Shoot MANIA

bad-curve = 曲線には数値が 2 つ必要です（「{ $value }」）。直線にします。
bad-laser-range = レーザーを広げられるのは 2x だけです（「{ $value }」）。通常の幅にします。
bad-signature = 「{ $value }」は拍子ではありません。直前の拍子を続けます。
bar-with-space = 後ろに空白のある「--」はゲームでは小節線になりませんが、ここでは小節線とします。
curve-without-point = この行に { $graph } の値がないため、曲線は無視します。
idle-laser-range = この小節の次の行で始まるレーザーがないため、この指定は効きません。
ksh-bad-tempo = 「{ $value }」は 0.001 以上の BPM ではないため、この行は無視します。
ksh-malformed-row = 行「{ $row }」の形式が正しくありません。位置と読める部分は残します。
kson-bad-tempo = 0.001 以上の BPM ではないため、無視します。
late-signature = 拍子が小節の先頭行より後にあるため、次の小節から適用します。
line-after-last-bar = 最後の小節線より後の行なので、効果がありません。
missing-bom = BOM のない UTF-8 はゲームで文字化けします。BOM つき UTF-8 で保存してください。
missing-last-bar = 最後の行の後に小節線がなく、ゲームでは捨てられます。ここでは 1 小節として表示します。
missing-title = ヘッダーに「title=」の行がありません。
one-point-laser = 点が 1 つしかないレーザーなので、除きました。
overlapping-lasers = 前のレーザーが終わる前に始まるため、除きました。
overlapping-notes = 同じレーンでノーツが重なっています。先のノーツは後のノーツの位置で終わります。
row-in-header = 最初の小節線より前の行なので、除きました。
spin-against-slam = 回転が直角と逆向きのため KSM v2 では無視されますが、ここでは表示します。
spin-without-slam = 回転の位置に直角がなく、ゲームでは無視されるため、表示しません。
tempo-range-alone = 「{ $range }」は表示用で、実際の BPM の指定がありません。BPM { $bpm } と仮定します。
title-not-first = ゲームでは「title=」が先頭行に必要ですが、ここでは読み取ります。
uneven-rows = { $signature } の小節は { $rows } 行で割り切れません。KSM v1 と同じく等間隔にしますが、v2 では位置がずれます。

## Pump It Up and dance pads

bad-command = この命令には数値が必要です（「{ $value }」）。無視します。
assumed-difficulty = 「{ $name }」はゲームにない難易度のため、{ $difficulty } として扱います。
bad-tick-count = TICKCOUNT が 1 未満のため、無視します。
borrowed-tempo = 譜面独自のタイミングに BPM がないため、曲の BPM を使います。
edit-without-song = .edit は曲の .ssc または .sm のタイミングを使いますが、そのファイルがありません。曲のフォルダーか zip 全体を開いてください。
bunki-out-of-order = この切り替えは BPM が 0 以下か、前の切り替えより後にないため、無視します。
bunki-padding = STARTTIME が 1 拍以上あるため、Kick It Up 0.4b ではこの切り替え以降が表示より遅れます。
bunki-repeats = この切り替えは { $rows } 行を空のまま繰り返します。StepMania はそのまま進みます。
bunki-skips = この切り替えは { $rows } 行を飛ばします。StepMania では飛ばしません。
bunki-with-commands = 行の間にタイミング命令もあるため、そちらを使い、BUNKI は無視します。
end-without-head = このレーンに始まっているロングがないため、この部分は除きました。
endless-freeze = ここで 3 分以上停止するため、譜面の終わりとします。待ち時間は除き、以降のステップはフェイクとして表示します。
endless-warp = この負の値または巨大な値で始まるワープが終わらないため、以降のノーツはすべて飛ばされます。
head-without-end = 終点のないロングなので、除きました。
ksf-malformed-row = 行「{ $row }」は既知の 13 文字ではありません。それ以外は空白とします。
missing-terminator = 終端を示す 2 の行がないため、ここで終わりとします。
negative-delay = ディレイが負のため、無視します。
negative-entry = ゲームは #{ $name } の負の拍や負の値を無視するため、この項目を除きました。
note-drops-hold = 同じレーンのロングの途中にあるため、ゲームはそのロングを除きます。フェイクとして表示します。
note-in-hold = 同じレーンのロングの途中にあるため、ゲームはそのロングを除くことがあります。両方を表示します。
outside-lanes = { $mode } のレーン外にノーツがあるため、除きました。
repeated-tag = #{ $name } が重複しています。最後のものを使います。
short-row = 「{ $row }」は行としては短すぎるため、時間を進めません。
row-length = { $lanes } レーンに対してこの行は { $count } セルです。補うか切り詰めます。
skipped-notes = ここから飛ばされる行に { $notes } ノーツがあります。判定にもコンボにも入りません。
tag-of-other-format = ゲームは { $extension } の #{ $name } を読まないため、無視します。
tag-without-colon = 「#{ $text }」は名前の後にコロンがないため、タグ全体を無視します。
tempo-is-zero = BPM が 0 のため、無視します。
text-outside-tag = 「{ $text }」から次のタグまではセミコロンの後にあるため、無視します。
text-after-rows = 「{ $text }」以降は行の終わりの後にあるため、無視します。
tick-count-clamped = ティック数は 0 から { $max } までです。{ $count } を使います。
timing-before-version = #VERSION が { $version } 未満では、ゲームは譜面ごとのタイミングを無視します。曲のタイミングを使います。
ucs-malformed-row = 行「{ $row }」は既知の { $count } 文字ではありません。それ以外は空白とします。
ucs-no-split = 最初の行の前に「:Split」がないため、1 拍を { $split } 行と仮定します。
unknown-cell = 「{ $cell }」はノーツの種類ではないため、以降も空白とします。

## Beat Saber

assumed-tempo = BPM は Info.dat に書かれます。見つからないため { $bpm } と仮定します。フォルダーか zip ごと開いてください。
bad-direction = ゲームにも MOD にもない切る方向なので、ドットとします。
bad-index = 参照先のデータがないか壊れているため、除きました。
chain-without-head = 先頭のノーツがないチェーンなので、リンクだけを表示します。
damaged-bookmarks = ブックマークのファイルが壊れているため、除きました。
missing-audio-data = 音声データファイルがないか、空か、壊れているため、情報ファイルの BPM を全体に使います。
missing-time = 時刻のないオブジェクトなので、0 拍目に置きます。
mod-animation = MOD でオブジェクトが動くマップです。動く前の位置で表示します。
negative-beat = 曲が始まる前にあるため、先頭に表示します。
neither-hand = どちらの手のものでもないため、除きました。
note-in-wall = 壁の中にあって見えにくいノーツです。どちらも残します。
old-tempo-event = タイプ 10 のイベントを BPM 変化として読みます。そう扱わないソフトもあります。
retired-timing = 情報ファイルに曲のオフセットかシャッフルがあります。どちらも非推奨で、ここでは無視しますが、ゲームのバージョンによっては効きます。
shared-cell = 別のノーツやボムと同じ位置・同じ時刻にあります。どちらも残します。
too-many-slices = 分割数が上限の { $most } を超えるチェーンなので、除きました。

## Where a problem is

in-line = { $line } 行目
in-measure = { $measure } 小節
at-map-beat = ビート { $beat }

## Beat Saber's review

double-directional = 同じ手で同じ方向に続けて切るため、戻す時間がほとんどありません（DD）。
handclap = 両手が向かい合って切るため、ぶつかるおそれがあります。
hot-start = 曲の開始から 2 秒以内に、最初のノーツ、ボム、または中央の壁が来ます。
past-song-end = 曲が終わった後に始まるか終わるため、最後までプレイされません。
undodgeable-wall = 中央の 2 レーンが壁でふさがれ、中央から出る必要があります。
vision-block = 顔の正面にあり、後ろのノーツを隠します（視界ブロック）。
