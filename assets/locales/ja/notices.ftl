notice-file-error = { $error }。

notice-unsaved = 未保存：{ $things }
notice-retrying = { $error }。引き続き{ $things }の保存を試みます。
notice-closed-unsaved = { $things }を保存できないままCopperheadを終了しました。{ $error }。
notice-all-saved = すべて保存できました。
notice-thing-campaign = 冒険の星
notice-thing-progress = 図鑑
notice-thing-draft = 編集中のステージ
notice-thing-scores = 記録
notice-thing-settings = 設定
notice-thing-unfinished = 中断データ

notice-scores-newer = { $error }。ファイルはそのまま残し、新しい記録は保存しません。
notice-scores-rescued = 記録のファイルが壊れていました。{ $games }ゲーム分を復旧し、元のファイルは{ $kept }に残しました。
notice-progress-unreadable = { $error }。ファイルはそのまま残し、新しいメダルと実績は保存しません。
notice-progress-rescued = メダルと実績のファイルが壊れていました。できる限り復旧し、元のファイルは{ $kept }に残しました。
notice-campaign-unreadable = { $error }。冒険の進み具合は保存されません。
notice-campaign-rescued = 冒険のファイルが壊れていました。{ $levels }ステージ分を復旧し、元のファイルは{ $kept }に残しました。
notice-draft-unreadable = エディタの下書きを読み込めません（{ $cause }）。ファイルは{ $kept }に残しました。

notice-unfinished-taken = そのゲームは別のウィンドウで再開されています。
notice-unfinished-kept = 中断したゲームを再開できません：{ $cause }。ファイルは{ $kept }に残しました。
notice-unfinished-not-kept = 中断したゲームを再開できません：{ $cause }。{ $error }。
notice-unfinished-left = { $path }はそのまま残します：{ $cause }。

notice-settings-unreadable = { $error }。初期設定を使います。
notice-settings-newer = { $path }は新しいバージョンのCopperheadで作られているため、そのまま残し、変更は保存しません。
notice-settings-set-aside = 設定を読み込めません（{ $line }行目：{ $cause }）。ファイルは{ $kept }に残しました。
notice-settings-skipped =
    { $count ->
        [1] settings.toml: { $line }行目を読み飛ばしました（{ $cause }）。
       *[other] settings.toml: { $lines }行目を読み飛ばしました（{ $line }行目：{ $cause }）。
    }
notice-settings-not-key-value = 「key = value」の形式ではありません
notice-settings-set-again = { $line }行目でも設定されています
notice-settings-unknown = settings.toml: { $name }という設定はありません。
notice-settings-misplaced = settings.toml: { $name }はこの位置では使えません。最初の[table]より上に移してください。
notice-settings-same-key = settings.toml: { $one }と{ $other }に同じキーが指定されています。
notice-settings-bad-value = settings.toml: { $name }に{ $text }は指定できません。指定できるのは{ $choices }です。

notice-choices-range = { $least }から{ $most }まで
notice-choices-switch = trueまたはfalse
notice-choices-name = { $letters }文字まで
notice-choices-monitor = ウィンドウを最後に表示したモニター
notice-choices-key = W、Up、Num8などのキー（Esc、Enter、Space、Tab、F11を除く）
notice-choices-twists = none、またはfeast:5 darkのような名前（portalとmirrorの併用は不可）
notice-choices-edges = solidまたはwrap
notice-choices-scoring = count、flat:N、decay、level、rushのいずれか
notice-choices-size = 5x5から128x128までの列数x行数
notice-choices-snake = copperheadやgarterなど、図鑑にあるヘビ
notice-choices-food = appleやcherriesなど、図鑑にあるエサ
notice-choices-theme = auto、copper、meadow、lcd、high-contrastのいずれか
notice-choices-mode = classic、arcade、pocket、rush、customのいずれか
notice-choices-bonus = none、arcade、pocketのいずれか
