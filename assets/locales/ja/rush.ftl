mode-rush = ラッシュ
    .about = 3分勝負。コースを一気食いして、チェインをつなぎ、スキルを選ぼう。
scoring-rush = ラッシュ
    .about = 続けて食べるほど得点が上がり、さらに倍率がかかる。

error-rush-snakes = ラッシュはヘビが1匹のときだけ遊べます
error-rush-twist = ラッシュはリンゴと衝突に独自のルールがあるため、「{ $twist }」とは併用できません。併用できるのは{ $allowed }だけです

rush-lines = コースを一気食い
    .about = 続けて食べるほど高得点。途切れずに完食すれば大ボーナス。
rush-chain = チェインをつなごう
    .about = 食べると倍率が最大×8まで上がる。ゲージが切れると下がる。
rush-grazes = かすり
    .about = 壁や自分の体のすぐ横を通っても得点になる。
rush-perks = スキルを選ぼう
    .about = 30秒ごとに3つ現れる。
rush-crash = 衝突しても終わらない
    .about = チェインが切れ、長さは半分、残り時間は4秒減る。その間も時計は進む。

rush-multiplier = ×{ $times }
rush-chain-of = { $apples }チェイン
rush-clean-line = 一気食い！ +{ $points }
rush-perks-held = 所持スキル
rush-helmet-used = セーフ · 曲がれ！
rush-time-lost = −{ $seconds }秒 · 曲がれ！

rush-over = そこまで！
rush-length = 長さ{ $length }
tally-apples = リンゴ{ $count }個
tally-lines = 一気食い{ $count }回
tally-grazes = かすり{ $count }回
tally-summary = 最大{ $chain }チェイン · { $crashes ->
    [0] 衝突なし
   *[other] 衝突{ $crashes }回
}

perk-slow-burn = ゲージ長持ち
    .about = ゲージの減りが3分の1ほど遅くなる。
perk-hot-streak = 倍率急上昇
    .about = 倍率が2倍の速さで上がるが、ゲージの減りも速い。
perk-turbo = 高速で+20%
    .about = 速くなり、得点が20%アップ。
perk-cruise = 低速で+10%
    .about = 遅くなり、得点が10%アップ。
perk-diet = 短いまま
    .about = 長さが半分になり、その後も短めのまま。
perk-heavyweight = 長いほど得
    .about = 2倍の速さで伸び、1マスごとに得点+1%。
perk-helmet = 衝突2回セーフ
    .about = 次の衝突2回はペナルティなし。
perk-scissors = しっぽ切り
    .about = 自分をかんでも、しっぽが切れるだけ。
perk-bumpers = 壁でも安心
    .about = 壁に当たっても、ペナルティなしで横にそれる。
perk-daredevil = かすり3倍
    .about = かすりの得点が3倍になり、ゲージも保てる。
perk-cherry = 最後の1個3倍
    .about = コースの最後のリンゴは得点が3倍。
perk-long-trails = 長いコース
    .about = リンゴが2個増えるが、出る場所は遠くなる。
perk-twin-trails = コース2本
    .about = いつも2本のコースから選べる。
perk-next-door = 近いコース
    .about = コースがすぐ近くから始まる。
perk-overtime = 一気食いで延長
    .about = 一気食いのたびに、残り時間が少し増える。
perk-cornering = カーブ2倍
    .about = 曲がった直後のリンゴは得点2倍。
perk-all-in = 捨て身で+25%
    .about = 得点が25%アップ。衝突すると12秒を失う。
perk-loose-line = すき間OK
    .about = 間が4歩まで空いても、続けて食べたことになる。
