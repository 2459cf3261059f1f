ready-invitation = 方向キーでスタート
ready-drag = ドラッグでスタート
ready-twist = { $name }：{ $about }
ready-start = 動かしてスタート
ready-spoken = { $game }。方向キーでスタートします。

goal-foods = リンゴを{ $apples }個食べよう。
goal-all = リンゴを全部食べよう。
goal-exit = 出口を目指そう。
goal-survive = { $time }の間、生き延びよう。リンゴを食べると残り時間が縮む。
goal-length = 長さをぴったり{ $length }にしよう。
goal-outscore = ライバルより先にリンゴを{ $apples }個食べよう。
goal-boss = ボスを倒そう。矢印はボスの進路、赤いマスは攻撃の予告。
goal-then-exit = そのあと出口へ。

pieces = ステージの仕掛け
piece-next-food = 次のリンゴ
    .about = 冒険では、次に出る場所が点線の輪でわかる。
piece-exits = 出口
    .about = 目標を達成すると市松模様のマスが光る。そこへ向かおう。
piece-enemies = ライバルとボス
    .about = ライバルとは早食い勝負。ボスはスタミナを空にして、光るしっぽにかみつこう。
piece-numbers = 番号リンゴ
    .about = 順番に食べよう。順番待ちのイガに当たるとアウト。
piece-doors = 扉
    .about = 同じ色のカギを全部集めると開く。
piece-arrows = 矢印
    .about = 乗るとその向きに進む。逆走は禁物。
piece-patrols = 虫
    .about = 決まった道を歩き、ヘビの体に当たると引き返す。
piece-switches = スイッチ
    .about = 踏むと、すべてのゲートの開閉が切り替わる。
piece-plates = 感圧板
    .about = 何かが乗っている間だけ、ゲートが切り替わる。
piece-crates = 木箱
    .about = 押して動かせる。壁に押しつけるとアウト。
piece-hurdles = ハードル
    .about = 跳び越えるので、ここでは自分の体と交差できる。
piece-poison = 毒キノコ
    .about = 食べると3マス縮む。

panel-own-best = 自己ベスト { $score }
panel-steps = 歩数
panel-stars-within = { $steps }歩以内で星{ $stars }個
panel-one-star = クリアで星1個
panel-next-apple = 次のリンゴ
panel-time-left = 残り時間
panel-length = 長さ
panel-rival = ライバル
panel-bites = かみつき
panel-exit-open = 出口が開いた！
panel-too-long = { $by }マス長すぎ
panel-split = { $apples }個まで
panel-split-best = ベスト { $time }
panel-split-sooner = { $time } −{ $seconds }.{ $tenths }
panel-split-later = { $time } +{ $seconds }.{ $tenths }

meal-points = +{ $points }
meal-poison = うえっ！

pause-title = ポーズ中
pause-resume = 再開
pause-leave = やめる

crash-edge = 端にぶつかった
    .other = 端にぶつかりました。
crash-wall = 壁にぶつかった
    .other = 壁にぶつかりました。
crash-itself = 自分をかんだ
    .other = 自分の体をかみました。
crash-rival = ほかのヘビに衝突
    .other = ほかのヘビにぶつかりました。
crash-guard = トゲが刺さった
    .other = トゲにぶつかりました。
crash-crate = 動かない木箱に衝突
    .other = 動かない木箱にぶつかりました。
crash-statue = 石像にぶつかった
    .other = 石像にぶつかりました。
crash-mine = 地雷にやられた
    .other = 地雷にやられました。
crash-hedge = 生け垣に衝突
    .other = 生け垣にぶつかりました。
crash-door = 開かない扉に衝突
    .other = カギのかかった扉にぶつかりました。
crash-gate = 閉じたゲートに衝突
    .other = 閉じたゲートにぶつかりました。
crash-arrow = 矢印を逆走した
    .other = 矢印を逆走しました。
crash-patrol = 虫にぶつかった
    .other = 虫にぶつかりました。
crash-enemy = 敵のヘビに衝突
    .other = 敵のヘビにぶつかりました。

results = 結果
results-goal = 目標達成！
results-lost = 先を越された
results-full = 全マス埋めた！
results-score = スコア{ $score }
results-place = ランキング{ $place }位
results-figures = 長さ{ $length } · { $time }
results-practice = シード指定のゲームはランキング対象外です。
results-no-score = 1個でも食べればランキング入り。
results-first = このランキングで初の記録！
results-over-best = ベストを{ $points }点更新！
results-under-best = ベストまであと{ $points }点
results-equals-best = ベストと同点
results-short-of-goal = 目標まであと{ $apples }個
results-sign = 名前を入れる
results-level = クリア！
results-steps = { $steps }歩
results-next-star = あと{ $steps }歩減らせば、星がもう1個。
results-next-level = 次のステージ

race-about = うすく見えるヘビはゴースト。ぶつかる心配はない。スコアで上回ろう。
race-ghost = 相手のスコア
race-ghost-of = { $name }のスコア
race-ahead = { $points }点リード
race-behind = { $points }点負けている
race-level = ゴーストと同点
race-won = { $points ->
    [0] 歩数の差でゴーストに勝利！
   *[other] { $points }点差でゴーストに勝利！
}
race-lost = { $points ->
    [0] 歩数の差でゴーストの勝ち
   *[other] { $points }点差でゴーストの勝ち
}
race-drawn = ゴーストと引き分け

checking = リプレイを確認中

viewer-replay = リプレイ
viewer-replay-by = { $name }のリプレイ
viewer-play = 再生
viewer-again = もう一度
viewer-lost = ライバルに先を越されました。
viewer-seek = シーク
viewer-step = { $step }歩目
viewer-step-back = コマ戻し
viewer-step-on = コマ送り
viewer-rate = { $rate }倍
viewer-half-rate = 0.5倍
viewer-path = 経路を表示
viewer-goal = { $steps }歩で目標を達成しました。
viewer-won = { $steps }歩で盤面を埋めました。
viewer-unfinished = ゲームはここで中断されました。
viewer-autopilot-won = パーフェクト！自動プレイが{ $steps }歩で盤面を埋めました。
viewer-autopilot-gave-up = エサへの道が見つからず、自動プレイは降参しました。
