### Written by a language model, and not yet checked by native speakers.

# snake = ヘビ, apple = リンゴ, food = エサ, board = 盤面, cell = マス, step = 歩, edge = 端, wall = 壁
# crash = 衝突, level = ステージ, campaign = 冒険, goal = 目標, star = 星, bonus star = ボーナススター
# twist = アレンジ, feat = 実績, look = スキン, Collection = 図鑑, Scores = 記録, table = ランキング
# perk = スキル, trail = コース, clean line = 一気食い, chain = チェイン, graze = かすり, meter = ゲージ
# par = 最短, ghost = ゴースト, replay = リプレイ, streak = 連続記録
# Versus = 対戦, match = 試合, seat = 席, pickup = アイテム, computer player = CPU
# piece = パーツ, gate = ゲート, door = 扉, key = カギ (キー on a keyboard), plate = 感圧板
# switch = スイッチ, mark = 目印, crate = 木箱, husk = イガ, beetle = 虫, toadstool = 毒キノコ
# Menus and errors are in です・ます. Hints, rules and the story are in the plain form.
# Every character is in ASCII, in JIS X 0208 or in the English.

language-name = 日本語
language-english-name = Japanese
language-scripts = Hani Hira Kana
language-alphabet = ABCDEFGHIJKLMNOPQRSTUVWXYZ
language-first-weekday = 7
