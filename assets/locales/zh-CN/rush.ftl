mode-rush = 狂飙
    .about = 限时三分钟。一口气吃完苹果串，保持连击，挑选强化。
scoring-rush = 狂飙
    .about = 连吃的苹果一个比一个值钱，还要乘以倍率。

error-rush-snakes = 狂飙只能有一条蛇
error-rush-twist = 狂飙不能与“{ $twist }”同时使用：它有自己的苹果和碰撞规则，只能搭配{ $allowed }

rush-lines = 一口气吃完苹果串
    .about = 连吃越多，分值越高。一步不断就是整串通吃，可得大量加分。
rush-chain = 保持连击
    .about = 吃苹果可将倍率升至 ×8。连击槽耗尽时倍率会下降。
rush-grazes = 擦身
    .about = 紧贴着墙或自己的身体经过，也能得分。
rush-perks = 挑选强化
    .about = 每半分钟出现三个。
rush-crash = 撞了也能接着玩
    .about = 代价是连击中断、长度减半、扣四秒，而且计时不停。

rush-multiplier = ×{ $times }
rush-chain-of = { $apples } 连击
rush-clean-line = 整串通吃！+{ $points }
rush-perks-held = 已有强化
rush-helmet-used = 碰撞免罚 · 快转向！
rush-time-lost = −{ $seconds } 秒 · 快转向！

rush-over = 时间到！
rush-length = 长度 { $length }
tally-apples = { $count } 个苹果
tally-lines = { $count } 次整串通吃
tally-grazes = { $count } 次擦身
tally-summary = 最高 { $chain } 连击 · { $crashes ->
    [0] 零碰撞
   *[other] 碰撞 { $crashes } 次
}

perk-slow-burn = 连击更持久
    .about = 连击槽的消耗减慢三分之一。
perk-hot-streak = 倍率速涨
    .about = 倍率涨速翻倍，但连击槽消耗更快。
perk-turbo = 加速，+20%
    .about = 速度更快，得分增加 20%。
perk-cruise = 减速，+10%
    .about = 速度更慢，得分增加 10%。
perk-diet = 保持身材
    .about = 长度减半，之后也不会长太长。
perk-heavyweight = 越长越赚
    .about = 生长速度翻倍，每格长度使得分增加 1%。
perk-helmet = 免罚两次
    .about = 接下来两次碰撞不受惩罚。
perk-scissors = 断尾求生
    .about = 咬到自己只会断掉尾巴。
perk-bumpers = 撞墙不怕
    .about = 撞墙时自动转向，不受惩罚。
perk-daredevil = 擦身加分
    .about = 擦身得三倍分，还能稳住连击槽。
perk-cherry = 串尾 3 倍
    .about = 每串的最后一个苹果得三倍分。
perk-long-trails = 苹果串更长
    .about = 每串多两个苹果，但离得更远。
perk-twin-trails = 两串任选
    .about = 场上总有两串苹果供你挑。
perk-next-door = 苹果串更近
    .about = 苹果串会出现在你附近。
perk-overtime = 通吃加时
    .about = 每次整串通吃都会加一点时间。
perk-cornering = 转弯 2 倍
    .about = 刚转弯就吃到的苹果得双倍分。
perk-all-in = +25%，有风险
    .about = 得分增加 25%，但每次碰撞扣 12 秒。
perk-loose-line = 连吃不易断
    .about = 空走四步以内，仍然算连吃。
