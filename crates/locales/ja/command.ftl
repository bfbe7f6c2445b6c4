### What the command says.

## Counts

count-of-kind = { $kind } { $count }
count-of-charts = { $count } 譜面
count-of-errors = エラー { $count } 件
count-of-files = { $count } ファイル
count-of-measures = { $count } 小節
count-of-notes = 情報 { $count } 件
count-of-warnings = 警告 { $count } 件

## Reports

batch-tally = 描画 { $drawn }、変更なし { $unchanged }、失敗 { $failed }
chart-chosen = { $count } 譜面のうち { $chart } を使います。--chart で選べます
chart-chosen-of-many = 最初の曲の { $chart } を使います。--chart で選べます
check-tally = { $charts }を検査: { $findings }
diff-beat = { $beat } 拍目
diff-measure = { $measure } 小節
edited-file-kept = { $path } は編集されているので、そのまま残します。作り直すには削除してください
file-changed = 読み込み中にサイズが変わりました
file-group = { $pattern }（{ $files }）
file-removed = このファイルは実行中に削除されました。
files-excluded = 譜面が指定していますが、隠しファイル・ごみ箱・バックアップなので公開しません: { $names }
files-left-out = どの譜面も使っていないので公開しません: { $names }
files-missing = 譜面が指定していますが、見つかりません: { $names }
files-of-other-song = 譜面が指定していますが、ほかの曲のディレクトリにあり、その曲は公開していません: { $names }
files-of-wrong-kind = 譜面が指定していますが、ファイルの種類が違うので公開しません: { $names }
files-with-wrong-extension = 譜面ですが、形式の拡張子が付いていないので公開しません: { $names }
chart-changed = この譜面は実行中に変更されました。
info-density = 毎秒 { $mean } ノーツ、最大は { $measure } 小節の { $peak }
info-empty = 空
info-warnings = { $warnings }。lanesheet check で確認できます
jacket-left-off = ジャケットは省きます。{ $cause }
no-base-url = リンクのプレビューに画像が付きません。--base-url でサイトの URL を指定してください
problem-at = 位置: { $place }
problem-repeats = ほか { $count } 件: { $places }
progress-files = ファイル、残り { $time }
progress-uploads = 件、残り { $time }
pruned = 不要になった { $files }を削除しました
site-totals = 公開していないもの: 譜面が指定する { $omitted }、どの譜面も使わない { $left_out }
skipped-paths = 隠しファイル・ごみ箱・バックアップなので飛ばしました: { $names }
waiting-for-batch = 別の処理が { $path } に書き込み中です。終了を待ちます

## Errors

cannot-create = { $path } を作成できません
cannot-write = { $path } に書き込めません
card-must-be-png = カードはリンクのプレビュー用なので PNG にしてください
batch-in-site = { $path } はサイトの一部なので、そのままにします。別の出力フォルダーを選んでください
foreign-index = { $path } は lanesheet batch が書いたものではないため、変更しません。移動するか、別の出力先を選んでください
foreign-site = { $path } には lanesheet site が書いていないページがあるため、変更しません。別の出力先を選んでください
limit-download-bytes = 1 件のアップロードから作るダウンロード { $most } MiB と、アップロードのサイズの { $factor } 倍の合計
limit-upload-beats = 1 件のアップロードの譜面で { $most } 拍と、オブジェクト 1 個につき { $each } 拍の合計
no-chart-readable = 読める譜面がありません
no-web-files = サイトにはビルド済みのビューアーが必要です。Lanesheet のリポジトリで `cargo xtask build --site-only` を実行するか npm パッケージを入れ、その www/dist を --web で指定してください
not-a-base-url = https://example.com/charts/ のような完全な URL にしてください
not-a-folder = { $path } はフォルダーではありません
not-a-size = 320x180 のように、16 から 4096 の幅と高さにしてください
output-is-input = { $path } は入力のファイルなので、変更しません。別の名前を選んでください
picture-extension = { $path } の拡張子は .png か .svg にしてください
record-gone = { $upload } の記録がなくなりました
site-holds-input = { $path } には元の曲が入っており、すべて公開されてしまいます。別の出力先を選んでください
site-holds-song = { $path } には曲 { $song } があり、そのファイルがすべて公開されてしまいます。曲のない出力フォルダーを選んでください

## `info --technique`

info-by-limb = { $name } { $left } + { $right }
info-gauge = { $name } { $value }
info-mirror = ミラー
info-normal = 正規
info-order = { $order }: { $patterns }
info-passage = { $rank }. { $passage }
info-technique = 取り方の例（{ $left } + { $right }）: { $patterns }
info-tempo = BPM { $bpm } で { $seconds } 秒

## A site's pages

site-any-game = すべてのゲーム
site-any-level = すべてのレベル
site-download = ダウンロード（{ $megabytes } MB）
site-game = ゲーム
site-level = レベル
site-name = 譜面一覧
site-needs-script = 曲の一覧には JavaScript が必要です。
site-no-list = 曲の一覧を読み込めません。ファイルとして開かず、サーバーから配信してください。
site-no-match = 該当する曲がありません。
site-open-viewer = 手元の譜面を開く
site-search = 曲名・アーティストで検索
