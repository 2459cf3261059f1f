solve-no-solution = 解が存在しません
solve-limit = 上限の{ $positions }局面まで探しても見つかりませんでしたが、解がある可能性はあります
solve-cancelled = 探索を中止しました
solve-not-a-puzzle = パズルではありません（「goal: puzzle」の指定が必要です）

notice-thing-puzzles = パズル
notice-puzzles-unreadable = { $error }。パズルの進み具合は保存されません。
notice-puzzles-rescued = パズルのファイルが壊れていました。{ $count }件の結果を復旧し、元のファイルは{ $kept }に残しました。

puzzles = パズル
puzzles-total = { $par ->
    [0] { $solved }/{ $count }問クリア
   *[other] { $solved }/{ $count }問クリア、うち最短{ $par }問
}
puzzles-title = { $number }. { $name }
puzzles-begun = 挑戦中
puzzles-solved = クリア
puzzles-at-par = 最短

puzzle = パズル
puzzle-number = パズル { $number }/{ $count }
puzzle-par = 最短{ $par }歩
puzzle-par-and-best = 最短{ $par }歩、ベスト{ $best }歩
puzzle-step = 進む
puzzle-go-there = そこへ進む
puzzle-undo = 戻す
puzzle-redo = やり直す
puzzle-hint = ヒント
help-undo = パズル：戻す
help-redo = パズル：やり直す
help-hint = パズル：ヒント
puzzle-stuck = 行き止まり。「戻す」か「最初から」を選ぼう。
puzzle-thinking = 考え中…
puzzle-thinking-long = 考え中… { $percent }%
puzzle-go = { $steps ->
    [1] { $way }へ。これが最後の1歩。
   *[other] { $way }へ。あと{ $steps }歩。
}
puzzle-go-over-par = { $steps ->
    [1] { $way }へ。これが最後の1歩（最短+{ $over }歩）。
   *[other] { $way }へ。あと{ $steps }歩（最短+{ $over }歩）。
}
puzzle-go-back = ここからは解けない。{ $steps }歩戻そう。
puzzle-unsolvable = このパズルには解がありません。
puzzle-too-large = ここからは手が多すぎて、調べきれません。

puzzle-solved = 解けた！
puzzle-at-par = 最短で解けた！
puzzle-shortest = これより短い手順はありません。
puzzle-over-par = 最短の{ $par }歩より{ $steps }歩多い
puzzle-all-solved = 全{ $count }問クリア！
puzzle-next = 次のパズル

puzzle-spoken = パズル「{ $name }」。方向キーで1歩ずつ進みます。Backspaceで戻し、Hでヒントが出ます。
puzzle-row = { $row }行目：{ $cells }
puzzle-place = { $row }行{ $column }列。{ $around }
puzzle-beside = { $way }に{ $thing }
puzzle-refused = 進めません。{ $beside }

thing-on = { $under }の上の{ $over }
thing-floor = 床
thing-wall = 壁
thing-head = 頭
thing-body = 体
thing-tail = しっぽ
thing-apple = リンゴ
thing-spiked = トゲリンゴ
thing-husk = イガ{ $number }
thing-poison = 毒キノコ
thing-crate = 木箱
thing-mark = 目印
thing-key = カギ{ $number }
thing-door = 扉{ $number }
thing-portal = ポータル{ $number }
thing-arrow = { $way }向きの矢印
thing-hurdle = ハードル
thing-plate = 感圧板
thing-switch = スイッチ
thing-shut-gate = 閉じたゲート
thing-open-gate = 開いたゲート
thing-exit = 出口
thing-obstacle = 障害物
thing-item = アイテム

level-one-step-at-a-time = 一歩ずつ
    .hint = きみが動くまで何も動かない。リンゴを全部食べて出口へ。
level-last-things-last = お楽しみは最後
    .hint = ヘビはバックできないけれど、「戻す」なら何度でも使える。
level-full-house = すし詰め
    .hint = 食べている間、しっぽは動かない。
level-room-to-turn = 小回り
    .hint = 頭は、しっぽのすぐ後ろをついていける。
level-fire-doors = 防火扉
    .hint = カギは同じ色の扉を開ける。入る前によく見よう。
level-elbow-room = ゆとり
    .hint = 空っぽの戸棚に、どうしてカギが？
level-by-the-numbers = 番号順
    .hint = 順番に食べよう。番が来ていないリンゴは、壁のように硬い。
level-back-stairs = 裏階段
    .hint = 表から入れても、出られるとは限らない。
level-wrong-way = 逆走禁止
    .hint = 矢印は頭の向きを変える。逆からは入れない。
level-the-scenic-route = 遠回り
    .hint = しっぽが動くのは、頭が動いたときだけ。
level-bitter-medicine = 良薬口に苦し
    .hint = 毒キノコで3マス縮む。ただし2マスより短くはならない。
level-whirlpool = うず潮
    .hint = 毒も使いようで薬になる。
level-no-pulling = 押しの一手
    .hint = 木箱を目印まで押すと、リンゴになる。
level-uncorked = 栓抜き
    .hint = 目印のない木箱は、ただのじゃま者。
level-mind-your-tail = しっぽに注意
    .hint = 木箱も頭と同じで、ちょうど空くマスに入れる。
level-removals = 引っ越し
    .hint = どちらの木箱を、どちらの目印に運んでもいい。
level-a-long-reach = 首を長くして
    .hint = 体のどこかが感圧板に乗っている間、ゲートが切り替わる。
level-dawdle = 道草
    .hint = このゲートは、感圧板に何かが乗ると閉じる。
level-foot-in-the-door = 駆け込み乗車
    .hint = ヘビが通っている間、ゲートは閉じない。
level-paperweight = 文鎮
    .hint = 木箱はヘビと同じ重さで、ヘビより辛抱強い。
level-side-entrance = 通用口
    .hint = ポータルからは、入ったときの向きのまま出てくる。
level-special-delivery = 速達便
    .hint = ポータルを通れるのはヘビだけじゃない。
level-airlock = エアロック
    .hint = スイッチは全ゲートを切り替える。だからこの2つは同時には開かない…はず？
level-the-last-door = 最後の扉
    .hint = 新しい仕掛けは、もうない。
