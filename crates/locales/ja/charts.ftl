### The words for what is in a chart: on the sheet, in headings, in statistics and in diffs.

verbatim = { $text }
list-separator = 、

## Headings

beside-chart = { $chart } と並べて表示
chain-summary = { $chain } チェイン
chart-by = 譜面: { $author }
combo-summary = { $combo } コンボ
couple-combo-summary = { $left } / { $right } コンボ
custom-label = 「{ $label }」
dance-label =
    { $mode ->
        [solo] Solo { $label }
        [couple] Couple { $label }
        [routine] Routine { $label }
       *[double] Double { $label }
    }
difficulty-and-level = { $difficulty } { $level }
guessed-level = { $level }?
hidden-fakes = フェイク { $count } 個を非表示
jump-speed = NJS { $speed }
lane-order = レーン順 { $order }
level-co-op = CO-OP ×{ $players }
level-couple = Couple { $level }
level-double = D{ $level }
level-double-performance = DP{ $level }
level-half-double = HD{ $level }
level-is-guessed = レベルはファイル名から推定
level-single = S{ $level }
level-single-performance = SP{ $level }
looks-cut-short = ファイルが途中で切れています
main-tempo-and-range = { $tempo } ({ $slowest }–{ $fastest })
measures-shown = { $first }–{ $last } 小節のみ
mirrored = ミラー
mode-and-difficulty = { $mode } { $difficulty }
no-level = ??
range-and-main-tempo = { $range }（主に { $bpm }）
score-summary = 最大スコア { $score }
shown-unanimated = アニメーションなしで表示
tempo = BPM { $bpm }
tempo-is-assumed = { $tempo }（仮定）
tempo-range = BPM { $slowest }–{ $fastest }
title-and-subtitle = { $title } { $subtitle }
ucs-double = Double
ucs-double-performance = Double performance
ucs-single = Single
ucs-single-performance = Single performance
untitled = 無題

## Layouts of pads

dance-couple = ダンス カップル
dance-double = ダンス ダブル
dance-routine = ダンス ルーティン
dance-single = ダンス シングル
dance-solo = ダンス ソロ
pump-couple = Pump カップル
pump-double = Pump ダブル
pump-halfdouble = Pump ハーフダブル
pump-routine = Pump CO-OP・パフォーマンス
pump-single = Pump シングル

## Statistics

couple-combos = { $left } / { $right }
figure-length = 長さ
figure-main-tempo = メイン BPM
figure-max-score = 最大スコア
figure-stated-tempo = 表示 BPM
figure-tempo = BPM
max-chain = 最大チェイン
max-combo = 最大コンボ
time-and-measures = { $time }、{ $count } 小節

## Kinds of object

bt-chip = BT チップ
bt-chips = BT チップ
bt-hold = BT ロング
bt-holds = BT ロング
fx-chip = FX チップ
fx-chips = FX チップ
fx-hold = FX ロング
fx-holds = FX ロング
laser = レーザー
lasers = レーザー
slam = 直角
slams = 直角
tap = タップ
taps = タップ
hold = ロング
holds = ロング
roll = ロール
rolls = ロール
lift = リフト
lifts = リフト
mine = 地雷
mines = 地雷
fake = フェイク
fakes = フェイク
step = ステップ
steps = ステップ
jump = 同時踏み
jumps = 同時踏み
note = ノーツ
notes = ノーツ
bomb = ボム
bombs = ボム
wall = 壁
walls = 壁
arc = アーク
arcs = アーク
chain = チェーン
chains = チェーン

## Where an object is, and what it is like

object-name = { $kind } · { $place }
cell = レーン { $lane }、{ $layer } 段目
centre-panel = 中央
degrees = { $degrees }°
detail-effect = エフェクト
detail-player = 担当
detail-shape = 形
direction-any = ドット
direction-at-angle = { $direction } { $angle }°
direction-down = 下
direction-down-left = 左下
direction-down-right = 右下
direction-left = 左
direction-right = 右
direction-up = 上
direction-up-left = 左上
direction-up-right = 右上
from-cell = { $cell } から
laser-with-filter = { $filter } フィルター
left-hand = 左手
left-knob = 左つまみ
left-pad-panel = 1P 側 { $panel }
length = 長さ { $beats }
player-number = プレイヤー { $number }
right-hand = 右手
right-knob = 右つまみ
right-pad-panel = 2P 側 { $panel }
slices = { $count } 分割
to-cell = { $cell } まで
wall-size = 幅 { $width }、高さ { $height }
wide-laser = はみ出し

## The legend

legend-arc = アーク: セイバーを構えたままにする
legend-bomb = ボム
legend-bt-chip = BT チップ
legend-bt-hold = BT ロング
legend-chain = チェーン: 先頭とリンク
legend-crouch-wall = しゃがみ壁
legend-decorative-wall = 届かない位置の壁
legend-dot = ドット: どの方向でも切れる
legend-fake = フェイク: 判定なし
legend-fx-chip = FX チップ
legend-fx-hold = FX ロング
legend-hands = 左手と右手
legend-hold = ロング
legend-key-sound = 効果音つき FX チップ
legend-lasers = 左レーザーと右レーザー
legend-layers = 下段・中段・上段
legend-lift = リフト: 足を離す
legend-mine = 地雷
legend-roll = ロール: 連打する
legend-slam = 直角
legend-spin = 回転つき直角
legend-stack = 一振りで切るノーツ
legend-swings = 片手のスイングのつながり
legend-taps = ステップ
legend-wall = 壁

## Labels on the sheet, where room is short

combo-factor = コンボ ×{ $factor }
delay-label = 待機 { $milliseconds } ms
instant-label = 瞬間
map-beat-label = b{ $beat }
graph-highway-rotation = レーン
graph-layer-rotation = 背景
graph-line-rotation = 判定線
graph-near = 手前
graph-side = 左右
graph-speed = 速度
graph-split = 分割
graph-tilt = 傾き
graph-top = 奥
graph-turn = 回転
graph-wipe = ワイプ
rows-repeated = { $rows } 行繰り返し
rows-skipped = { $rows } 行スキップ
rows-skipped-with-notes = { $rows } 行スキップ、{ $notes } ノーツ
scroll-factor = スクロール ×{ $factor }
speed-factor = 速度 ×{ $factor }
stop = 停止
stop-label = 停止 { $milliseconds } ms
# At the end of a column that has more objects than are painted.
thinned-column = 一部省略
tilt-mode = 傾き { $mode }
warp = ワープ

## Diffs

change-tally = 追加 { $added }、削除 { $removed }、変更 { $changed }
event-bookmark = ブックマーク
event-bunki = BUNKI ジャンプ
event-comment = コメント
event-delay = ディレイ
event-effect = エフェクト
event-jump-speed = NJS イベント
event-laser-filter = レーザーフィルター
event-offset = オフセット
event-rotation = レーン回転
event-signature = 拍子
event-spin = 回転
event-tempo = BPM
event-tilt-mode = 傾きモード
field-artist = アーティスト
field-audio = 音声ファイル
field-author = 譜面制作者
field-background = 背景
field-difficulty = 難易度
field-jacket = ジャケット
field-jump-speed = NJS
field-label = 独自の名前
field-level = レベル
field-mode = モード
field-preview = プレビューファイル
field-preview-start = プレビュー開始位置
field-stated-tempo = 表示 BPM
field-subtitle = サブタイトル
field-title = 曲名
field-transliteration = ローマ字表記
field-video = 動画
graph-jump = { $from } から { $to }
jump-speed-change = { $change } m/s、イージング { $easing }
jump-speed-kept = 直前のまま
late-rotation = { $angle }（レイト）
milliseconds = { $milliseconds } ms
name-and-state = { $name }（{ $state }）
no-changes = 変更なし
no-changes-read = 読み取る範囲に変更なし（違いは書き方や、音量・エフェクト定義などだけです）
old-to-new = { $old } → { $new }
plain-state = なし
reshaped = 形を変更
spin-full = 一回転
spin-half = 半回転
spin-swing = スイング

## Technique

backhand = バックハンド
both-knobs = 両つまみ
bracket = 二枚抜き
crossover = 交差
double-step = スライド
drill = トリル
footswitch = スイッチ
forehand = フォアハンド
gauge-effective-tempo = 実効 BPM
gauge-jump-distance = ジャンプ距離（JD）
gauge-mods = 必要な MOD
gauge-reaction-time = 反応時間
gauge-swings = スイング
hand-trip = 出張
hands = 手押し
jack = 縦連
left-foot = 左足
legend-feet = 左足と右足
legend-hand-trip = 出張: その手が反対側を押す
legend-one-hand = 片手: その手だけで押す
legend-parity = フォアハンドとバックハンド
legend-reset = リセット: 先に手を戻す
metres = { $metres } m
one-hand = 片手
passage-in-measure = { $pattern }、{ $measure } 小節
passage-in-measures = { $pattern }、{ $first }–{ $last } 小節
passage-rank = #{ $rank } { $pattern }
profile-knobs = つまみ
profile-notes = ノーツ
profile-peak = ピーク
profile-tricky = トリッキー
rate-a-minute = 毎分 { $rate }
rate-a-second = 毎秒 { $rate }
reset = リセット
right-foot = 右足
run = 滝
share-of-time = 全体の { $share }%
technique-is-suggested = 運指・運足は一例
time-and-combo = { $time } ×{ $combo }
twist = 捻り

## Games

game-beatsaber = Beat Saber
game-dance = DDR・ITG
game-ksm = K-Shoot MANIA
game-pump = Pump It Up
